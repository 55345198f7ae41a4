package dev.arbitro.game.poker.rules.odds;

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

    private final SplittableRandom random;
    private final long[][] hands;

    /** For each player and each card's bit, the cards that make a hand of the range with it. */
    private final long[][] partners;

    /** For each player and hand, the bits of its two cards. */
    private final byte[][] bits;

    private final int[] order;
    private final long[] dealt;
    private final byte[] takenBits;

    HandDraws(long[][] hands, long seed) {
        this.hands = hands;
        random = new SplittableRandom(seed);
        partners = new long[hands.length][Long.SIZE];
        bits = new byte[hands.length][];
        for (int seat = 0; seat < hands.length; seat++) {
            bits[seat] = new byte[2 * hands[seat].length];
            for (int index = 0; index < hands[seat].length; index++) {
                int low = Long.numberOfTrailingZeros(hands[seat][index]);
                int high = Long.numberOfTrailingZeros(Long.highestOneBit(hands[seat][index]));
                partners[seat][low] |= 1L << high;
                partners[seat][high] |= 1L << low;
                bits[seat][2 * index] = (byte) low;
                bits[seat][2 * index + 1] = (byte) high;
            }
        }
        order = IntStream.range(0, hands.length)
                .boxed()
                .sorted(Comparator.comparingInt(seat -> hands[seat].length))
                .mapToInt(Integer::intValue)
                .toArray();
        dealt = new long[hands.length];
        takenBits = new byte[2 * hands.length];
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
            int choices = countChoices(seat, 2 * turn);
            if (choices == 0) {
                System.arraycopy(order, 0, order, 1, turn);
                order[0] = seat;
                return 0;
            }
            int choice = choose(hands[seat], taken);
            dealt[seat] = hands[seat][choice];
            taken |= dealt[seat];
            takenBits[2 * turn] = bits[seat][2 * choice];
            takenBits[2 * turn + 1] = bits[seat][2 * choice + 1];
            weight *= choices;
        }
        return weight;
    }

    /** Each player's hand in the last draw. */
    long[] dealt() {
        return dealt;
    }

    /** Each card that is taken removes the hands that hold it, apart from those that an earlier card removed. */
    private int countChoices(int seat, int cardsTaken) {
        int choices = hands[seat].length;
        long earlier = 0;
        for (int card = 0; card < cardsTaken; card++) {
            choices -= Long.bitCount(partners[seat][takenBits[card]] & ~earlier);
            earlier |= 1L << takenBits[card];
        }
        return choices;
    }

    private int choose(long[] range, long taken) {
        int choice = random.nextInt(range.length);
        while ((range[choice] & taken) != 0) {
            choice = random.nextInt(range.length);
        }
        return choice;
    }
}
