package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;

/**
 * Goes through the hands of a board once, from the weakest up, with a running count of the opponent's. The hands that a
 * flush has passed are that count, less those that hold one of its two cards.
 *
 * <p>An opponent with the same two cards is subtracted twice. That error cancels out between the two players' gains, so
 * both must be swept.
 */
final class SweptGains extends FlushGains {
    private final GroupBuckets ownByKind;
    private final GroupBuckets opponentsByKind;
    private final GroupBuckets ownByPart;
    private final GroupBuckets opponentsByPart;

    // A count has the hands in its low half, and the sum of the boards that each leaves in its high half.
    private final long[] passedByCard = new long[Long.SIZE];
    private long passed;

    private int[] ways = {};

    SweptGains(Hands hands, int kinds) {
        int parts = hands.suitedParts().length;
        ownByKind = new GroupBuckets(hands.flushes(), kinds, HandGroup::kind);
        opponentsByKind = new GroupBuckets(hands.plainOpponents(), kinds, HandGroup::kind);
        ownByPart = new GroupBuckets(hands.flushes(), parts, hands::partOf);
        opponentsByPart = new GroupBuckets(hands.flushOpponents(), parts, hands::partOf);
    }

    @Override
    void dealSuited(int suited) {
        ownByKind.keepWithout(suited);
        opponentsByKind.keepWithout(suited);
        ownByPart.keepWithout(suited);
        opponentsByPart.keepWithout(suited);
    }

    @Override
    void add(Ordering plain, Ordering flush, int[] ways) {
        this.ways = ways;
        passed = 0;
        Arrays.fill(passedByCard, 0);
        byte[] kinds = plain.weakestFirst();
        byte[] parts = flush.weakestFirst();
        int[] plainStrengths = plain.strengths();
        int[] flushStrengths = flush.strengths();
        int kind = 0;
        int part = 0;
        while (part < parts.length) {
            if (flushStrengths[parts[part]] == Strength.NONE) {
                part++;
            } else if (kind < kinds.length && plainStrengths[kinds[kind]] < flushStrengths[parts[part]]) {
                kind = passEqualHands(ownByKind, opponentsByKind, kinds, plainStrengths, kind, -1);
            } else {
                part = passEqualHands(ownByPart, opponentsByPart, parts, flushStrengths, part, 1);
            }
        }
    }

    /** Returns the place of the next stronger hand. The sign takes a flush's old results away, or adds its new ones. */
    private int passEqualHands(GroupBuckets own, GroupBuckets opponents, byte[] order, int[] strengths, int from, int sign) {
        int strength = strengths[order[from]];
        int to = from + 1;
        while (to < order.length && strengths[order[to]] == strength) {
            to++;
        }
        long beaten = dealsAgainstPassed(own, order, from, to);
        boolean hasTies = pass(opponents, order, from, to);
        winsGained += sign * beaten;
        lossesAvoided += sign * (hasTies ? dealsAgainstPassed(own, order, from, to) : beaten);
        return to;
    }

    /** Returns whether there were any. */
    private boolean pass(GroupBuckets opponents, byte[] order, int from, int to) {
        long[] byCard = passedByCard;
        int[] boards = ways;
        HandGroup[] groups = opponents.groups();
        long all = 0;
        for (int place = from; place < to; place++) {
            for (int index = opponents.start(order[place]), end = opponents.start(order[place] + 1); index < end; index++) {
                HandGroup group = groups[index];
                long count = group.size() * ((long) boards[group.offSuit()] << Integer.SIZE | 1);
                all += count;
                byCard[group.firstCard()] += count;
                byCard[group.secondCard()] += count;
            }
        }
        passed += all;
        return all != 0;
    }

    private long dealsAgainstPassed(GroupBuckets own, byte[] order, int from, int to) {
        long[] byCard = passedByCard;
        int[] boards = ways;
        HandGroup[] groups = own.groups();
        int allBoards = boards[Patterns.EMPTY];
        long all = passed;
        long deals = 0;
        for (int place = from; place < to; place++) {
            for (int index = own.start(order[place]), end = own.start(order[place] + 1); index < end; index++) {
                HandGroup group = groups[index];
                long count = all - byCard[group.firstCard()] - byCard[group.secondCard()];
                int hands = (int) count;
                long boardsLeft = (count - hands) >> Integer.SIZE;
                deals += group.size() * (boardsLeft + (long) hands * (boards[group.offSuit()] - allBoards));
            }
        }
        return deals;
    }
}
