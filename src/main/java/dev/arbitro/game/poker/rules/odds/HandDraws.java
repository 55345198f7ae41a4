package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Deals each player in turn a random hand of those that the others have left. That favours deals in which few hands
 * were left, so each deal gets a weight that makes up for it: the product of the numbers of choices. Starting again at
 * every clash would need no weights, but ten players with {@code TT+} clash in all but one try in a million.
 */
final class HandDraws {
    private static final int TRIES = 2000;

    /** A card, and the lower cards that make a hand of the range with it. */
    private record Row(long card, long partners) {}

    private final SplittableRandom random;
    private final Row[][] rows;
    private final int[] order;
    private final long[] dealt;
    private final int[] choicesUpTo = new int[Long.SIZE];

    HandDraws(long[][] hands, long seed) {
        random = new SplittableRandom(seed);
        rows = Arrays.stream(hands).map(HandDraws::rowsOf).toArray(Row[][]::new);
        order = IntStream.range(0, hands.length)
                .boxed()
                .sorted(Comparator.comparingInt(seat -> hands[seat].length))
                .mapToInt(Integer::intValue)
                .toArray();
        dealt = new long[hands.length];
    }

    boolean findsDeal() {
        return IntStream.range(0, TRIES).anyMatch(attempt -> draw() > 0);
    }

    /** Returns the deal's weight, or 0 if a player had no hand left. That player is dealt first from then on. */
    double draw() {
        double weight = 1;
        long taken = 0;
        for (int turn = 0; turn < order.length; turn++) {
            int seat = order[turn];
            int choices = countChoices(rows[seat], taken);
            if (choices == 0) {
                System.arraycopy(order, 0, order, 1, turn);
                order[0] = seat;
                return 0;
            }
            dealt[seat] = choose(rows[seat], taken, random.nextInt(choices));
            taken |= dealt[seat];
            weight *= choices;
        }
        return weight;
    }

    /** Each player's hand in the last draw. */
    long[] dealt() {
        return dealt;
    }

    private int countChoices(Row[] range, long taken) {
        int choices = 0;
        for (int row = 0; row < range.length; row++) {
            choices += (range[row].card & taken) == 0 ? Long.bitCount(range[row].partners & ~taken) : 0;
            choicesUpTo[row] = choices;
        }
        return choices;
    }

    private long choose(Row[] range, long taken, int choice) {
        int row = 0;
        while (choicesUpTo[row] <= choice) {
            row++;
        }
        long partners = range[row].partners & ~taken;
        for (int skipped = choice + 1; skipped < choicesUpTo[row]; skipped++) {
            partners &= partners - 1;
        }
        return range[row].card | Long.lowestOneBit(partners);
    }

    private static Row[] rowsOf(long[] hands) {
        long[] partners = new long[Long.SIZE];
        for (long hand : hands) {
            partners[Long.numberOfTrailingZeros(Long.highestOneBit(hand))] |= Long.lowestOneBit(hand);
        }
        return IntStream.range(0, Long.SIZE)
                .filter(card -> partners[card] != 0)
                .mapToObj(card -> new Row(1L << card, partners[card]))
                .toArray(Row[]::new);
    }
}
