package dev.arbitro.game.poker.rules.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Goes through the hands of a board once, from the weakest up, with a running count of the opponent's. The hands that a
 * flush has passed are that count, less those that hold one of its two cards.
 *
 * <p>An opponent with the same two cards is subtracted twice. That error cancels out between the two players'
 * promotions, so both must be sweeps.
 */
final class SweepPromotion extends Promotion {

    /** Both players' groups, by the index of their strength in an {@link Ordering}. */
    private record Buckets(HandGroup[][] own, HandGroup[][] opponents) {}

    private final Buckets byKind;
    private final Buckets byPart;

    // A count has the hands in its low half, and the sum of the boards that each leaves in its high half.
    private final long[] passedByCard = new long[Long.SIZE];
    private long passed;

    private int suited;
    private int[] ways = {};

    SweepPromotion(Hands hands, int kinds) {
        int parts = hands.suitedParts().length;
        byKind = new Buckets(
                buckets(hands.flushes(), kinds, HandGroup::kind),
                buckets(hands.plainOpponents(), kinds, HandGroup::kind));
        byPart = new Buckets(
                buckets(hands.flushes(), parts, hands::partOf), buckets(hands.flushOpponents(), parts, hands::partOf));
    }

    @Override
    void add(int suited, Ordering plain, Ordering flush, int[] ways) {
        this.suited = suited;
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
                kind = passEqualHands(byKind, kinds, plainStrengths, kind, -1);
            } else {
                part = passEqualHands(byPart, parts, flushStrengths, part, 1);
            }
        }
    }

    /** Returns the place of the next stronger hand. The sign takes a flush's old results away, or adds its new ones. */
    private int passEqualHands(Buckets buckets, byte[] order, int[] strengths, int from, int sign) {
        int strength = strengths[order[from]];
        int to = from + 1;
        while (to < order.length && strengths[order[to]] == strength) {
            to++;
        }
        long beaten = dealsAgainstPassed(buckets.own, order, from, to);
        boolean hasTies = pass(buckets.opponents, order, from, to);
        winsGained += sign * beaten;
        lossesAvoided += sign * (hasTies ? dealsAgainstPassed(buckets.own, order, from, to) : beaten);
        return to;
    }

    /** Returns whether there were any. */
    private boolean pass(HandGroup[][] opponents, byte[] order, int from, int to) {
        long[] byCard = passedByCard;
        int[] boards = ways;
        int taken = suited;
        long all = 0;
        for (int place = from; place < to; place++) {
            for (HandGroup group : opponents[order[place]]) {
                if ((group.suited() & taken) == 0) {
                    long count = group.size() * ((long) boards[group.offSuit()] << Integer.SIZE | 1);
                    all += count;
                    byCard[group.firstCard()] += count;
                    byCard[group.secondCard()] += count;
                }
            }
        }
        passed += all;
        return all != 0;
    }

    private long dealsAgainstPassed(HandGroup[][] own, byte[] order, int from, int to) {
        long[] byCard = passedByCard;
        int[] boards = ways;
        int allBoards = boards[Patterns.EMPTY];
        int taken = suited;
        long all = passed;
        long deals = 0;
        for (int place = from; place < to; place++) {
            for (HandGroup group : own[order[place]]) {
                if ((group.suited() & taken) == 0) {
                    long count = all - byCard[group.firstCard()] - byCard[group.secondCard()];
                    int hands = (int) count;
                    long boardsLeft = (count - hands) >> Integer.SIZE;
                    deals += group.size() * (boardsLeft + (long) hands * (boards[group.offSuit()] - allBoards));
                }
            }
        }
        return deals;
    }

    private static HandGroup[][] buckets(List<HandGroup> groups, int count, ToIntFunction<HandGroup> index) {
        List<List<HandGroup>> buckets =
                Stream.<List<HandGroup>>generate(ArrayList::new).limit(count).toList();
        groups.forEach(group -> buckets.get(index.applyAsInt(group)).add(group));
        return buckets.stream().map(bucket -> bucket.toArray(HandGroup[]::new)).toArray(HandGroup[][]::new);
    }
}
