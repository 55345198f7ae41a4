package dev.arbitro.game.poker.rules.odds;

import static dev.arbitro.game.poker.rules.odds.RankBag.RANKS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts two ranges' wins as if there were no flushes: each kind of hand meets each other on every rank pattern of the board. */
final class PlainWins {

    /** Two kinds of hand, and the ways to deal them: to the first player and the second, and the other way round. */
    private record Matchup(int kind, int otherKind, int pairs, int swappedPairs) {}

    private final long[][] hands;
    private final PlainStrengths plain;
    private final int[] copies = new int[RANKS];

    // The last index of each is a pattern of the cards to come.
    private final int[] ways;
    private final int[][] copiesLeft = new int[RANKS][];
    private final int[][] strengths;

    PlainWins(RangeDeal deal, long[][] hands, PlainStrengths plain) {
        this.hands = hands;
        this.plain = plain;
        for (int rank : RankBag.indices(deal.stock())) {
            copies[rank]++;
        }
        Draws draws = new Draws(deal.stock(), deal.cardsToCome());
        ways = new int[draws.size()];
        strengths = new int[plain.kinds()][draws.size()];
        Arrays.setAll(copiesLeft, rank -> new int[draws.size()]);
        for (int rank = 0; rank < RANKS; rank++) {
            Arrays.fill(copiesLeft[rank], copies[rank]);
        }
        int known = Patterns.of(deal.board());
        for (int draw = 0; draw < draws.size(); draw++) {
            ways[draw] = draws.ways(draw);
            for (int rest = draws.pattern(draw); rest != Patterns.EMPTY; rest = Patterns.parent(rest)) {
                copiesLeft[Patterns.top(rest)][draw]--;
            }
            int[] byKind = plain.on(Patterns.plus(draws.pattern(draw), known)).strengths();
            for (int kind = 0; kind < byKind.length; kind++) {
                strengths[kind][draw] = byKind[kind];
            }
        }
    }

    HeadsUpWins count() {
        HeadsUpWins wins = HeadsUpWins.NONE;
        int[] weights = new int[ways.length];
        for (Map.Entry<Integer, List<Matchup>> sameRanks : matchupsByRanks().entrySet()) {
            int scale = weighBoards(sameRanks.getKey(), weights);
            for (Matchup matchup : sameRanks.getValue()) {
                HeadsUpWins each = compare(strengths[matchup.kind], strengths[matchup.otherKind], weights, scale);
                wins = wins.plus(each.times(matchup.pairs)).plus(each.swapped().times(matchup.swappedPairs));
            }
        }
        return wins;
    }

    /** By the pattern of their four cards, which decides how many boards they leave. */
    private Map<Integer, List<Matchup>> matchupsByRanks() {
        Map<Integer, List<Matchup>> byRanks = new HashMap<>();
        long[][] firstHands = plain.byKind(hands[0]);
        long[][] secondHands = plain.byKind(hands[1]);
        for (int kind = 0; kind < plain.kinds(); kind++) {
            for (int other = 0; other <= kind; other++) {
                int pairs = disjointPairs(firstHands[kind], secondHands[other]);
                int swappedPairs = other == kind ? 0 : disjointPairs(firstHands[other], secondHands[kind]);
                if (pairs + swappedPairs > 0) {
                    byRanks.computeIfAbsent(
                                    Patterns.plus(plain.patternOf(kind), plain.patternOf(other)),
                                    ranks -> new ArrayList<>())
                            .add(new Matchup(kind, other, pairs, swappedPairs));
                }
            }
        }
        return byRanks;
    }

    private static int disjointPairs(long[] some, long[] others) {
        int pairs = 0;
        for (long one : some) {
            for (long other : others) {
                pairs += (one & other) == 0 ? 1 : 0;
            }
        }
        return pairs;
    }

    /**
     * Weighs each pattern by the boards that four held cards leave. A held card leaves the share of them that its rank's
     * copies left are of all its copies. The divisor is the same on every board, so it is returned, not applied.
     */
    private int weighBoards(int held, int[] weights) {
        System.arraycopy(ways, 0, weights, 0, ways.length);
        int scale = 1;
        for (int rest = held; rest != Patterns.EMPTY; rest = Patterns.parent(rest)) {
            int rank = Patterns.top(rest);
            int heldAlready = RankBag.count(Patterns.bag(rest), rank) - 1;
            int[] left = copiesLeft[rank];
            for (int draw = 0; draw < weights.length; draw++) {
                weights[draw] *= left[draw] - heldAlready;
            }
            scale *= copies[rank] - heldAlready;
        }
        return scale;
    }

    private static HeadsUpWins compare(int[] first, int[] second, int[] weights, int scale) {
        int all = 0;
        int firstWins = 0;
        int secondWins = 0;
        for (int draw = 0; draw < weights.length; draw++) {
            int weight = weights[draw];
            all += weight;
            firstWins += weight & Strength.maskIfWeaker(second[draw], first[draw]);
            secondWins += weight & Strength.maskIfWeaker(first[draw], second[draw]);
        }
        return new HeadsUpWins(all / scale, firstWins / scale, secondWins / scale);
    }
}
