package dev.arbitro.game.poker.rules.odds;

import java.util.ArrayList;
import java.util.List;

/** Compares each flush with each opposing hand. It needs no sorting, and so is the quicker if either side has few. */
final class PairwiseGains extends FlushGains {

    /** Two groups with no card in common. A part is negative for a hand that counts at its plain strength. */
    private record Pair(HandGroup own, int ownPart, HandGroup opponent, int opponentPart, int suited, int size) {}

    private final List<Pair> pairs = new ArrayList<>();

    /** The pairs that hold none of the board's cards in the suit. */
    private final Pair[] possible;

    private int possibleCount;

    PairwiseGains(Hands hands) {
        for (HandGroup own : hands.flushes()) {
            hands.plainOpponents().forEach(opponent -> pair(own, hands.partOf(own), opponent, -1));
            hands.flushOpponents().forEach(opponent -> pair(own, hands.partOf(own), opponent, hands.partOf(opponent)));
        }
        possible = new Pair[pairs.size()];
    }

    @Override
    void add(Ordering plain, Ordering flush, int[] ways) {
        int[] byKind = plain.strengths();
        int[] byPart = flush.strengths();
        int allWays = ways[Patterns.EMPTY];
        int gained = 0;
        int avoided = 0;
        for (int index = 0; index < possibleCount; index++) {
            Pair pair = possible[index];
            int before = byKind[pair.own.kind()];
            int after = byPart[pair.ownPart];
            int opposing = pair.opponentPart < 0 ? byKind[pair.opponent.kind()] : byPart[pair.opponentPart];
            int deals = pair.size * (ways[pair.own.offSuit()] + ways[pair.opponent.offSuit()] - allWays);
            gained += deals * (isLess(opposing, after) - isLess(opposing, before));
            avoided += deals * (isLess(before, opposing) - isLess(after, opposing));
        }
        winsGained += gained;
        lossesAvoided += avoided;
    }

    private void pair(HandGroup own, int ownPart, HandGroup opponent, int opponentPart) {
        if (!own.sharesCardWith(opponent)) {
            int suited = own.suited() | opponent.suited();
            pairs.add(new Pair(own, ownPart, opponent, opponentPart, suited, own.size() * opponent.size()));
        }
    }

    @Override
    void dealSuited(int suited) {
        possibleCount = 0;
        for (Pair pair : pairs) {
            if ((pair.suited & suited) == 0) {
                possible[possibleCount++] = pair;
            }
        }
    }

    /** 1 or 0, with no branch for the processor to mispredict. */
    private static int isLess(int one, int other) {
        return (one - other) >>> 31;
    }
}
