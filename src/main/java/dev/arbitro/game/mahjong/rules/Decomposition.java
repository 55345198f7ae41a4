package dev.arbitro.game.mahjong.rules;

import java.util.ArrayList;
import java.util.List;

/** One way to split concealed tiles into sets and a pair. */
public record Decomposition(List<Group> sets, Tile pair) {
    private static final Suit[] SUITS = Suit.values();
    private static final int TRIPLET = 03;
    private static final int RUN = 0111;
    private static final int ONE_FOUR_SEVEN = 07_007_007;

    /** Every split of the tiles, each once, with its sets in tile order. An incomplete hand has none. */
    public static List<Decomposition> allOf(TileCounts tiles) {
        List<Decomposition> found = new ArrayList<>(2);
        Group[] sets = new Group[tiles.size() / 3];
        for (Suit suit : SUITS) {
            int pattern = tiles.pattern(suit);
            // Sets take tiles in threes, so the pair's suit is the one with two left over.
            if (TileCounts.size(pattern) % 3 == 2) {
                for (int rank = lowestPair(pattern); rank <= suit.ranks(); rank += 3) {
                    if (TileCounts.copies(pattern, rank) >= 2) {
                        Tile pair = Tile.of(suit, rank);
                        TileCounts rest = tiles.plus(pair, -2);
                        new Search(pair, sets, found).split(rest.low(), rest.high(), 0, true);
                    }
                }
            }
        }
        return found;
    }

    /** Whether there is any split. It makes none, which is several times quicker. */
    static boolean exists(TileCounts tiles) {
        int pairs = 0;
        for (Suit suit : SUITS) {
            int pattern = tiles.pattern(suit);
            boolean hasPair = TileCounts.size(pattern) % 3 == 2;
            if (!(hasPair ? isSetsAndPair(suit, pattern) : isSets(suit, pattern))) {
                return false;
            }
            pairs += hasPair ? 1 : 0;
        }
        return pairs == 1;
    }

    private static boolean isSetsAndPair(Suit suit, int pattern) {
        for (int rank = lowestPair(pattern); rank <= suit.ranks(); rank += 3) {
            if (TileCounts.copies(pattern, rank) >= 2 && isSets(suit, pattern - (2 << (3 * (rank - 1))))) {
                return true;
            }
        }
        return false;
    }

    /** Three runs alike are also three triplets, so only the lowest rank's copies beyond a triplet need begin runs. */
    private static boolean isSets(Suit suit, int pattern) {
        for (int rest = pattern; rest != 0; rest >>= 3) {
            int runs = (rest & 7) % 3;
            if (runs > 0
                    && (!suit.makesRuns() || TileCounts.copies(rest, 2) < runs || TileCounts.copies(rest, 3) < runs)) {
                return false;
            }
            rest -= runs * RUN;
        }
        return true;
    }

    /** The {@link Kinds} that may complete a waiting hand: those beside its tiles, in a suit that is not all in threes. */
    static long mayComplete(TileCounts tiles) {
        long held = tiles.kindsHeld();
        long near = held | (((held << 1) | (held >> 1)) & Kinds.NUMBERS);
        long kinds = 0;
        for (Suit suit : SUITS) {
            long ofSuit = ((1L << suit.ranks()) - 1) << suit.firstIndex();
            kinds |= TileCounts.size(tiles.pattern(suit)) % 3 == 0 ? 0 : near & ofSuit;
        }
        return kinds;
    }

    /** The ranks of any set add up to a multiple of three, so what is left over fixes the pair's rank modulo three. */
    private static int lowestPair(int pattern) {
        int leftOver = TileCounts.size(pattern & ONE_FOUR_SEVEN) + 2 * TileCounts.size((pattern >> 3) & ONE_FOUR_SEVEN);
        return 3 - leftOver % 3;
    }

    /** Splits what is left beside one pair. The lowest tile can only begin a triplet or a run. */
    @SuppressWarnings("ArrayRecordComponent") // The sets made so far, never compared.
    private record Search(Tile pair, Group[] sets, List<Decomposition> found) {

        /** The tiles are the two words of a {@link TileCounts}, taken apart because a recursion would allocate each. */
        void split(long low, long high, int made, boolean tripletAllowed) {
            TileCounts rest = new TileCounts(low, high);
            if (rest.isEmpty()) {
                found.add(new Decomposition(List.of(sets), pair));
                return;
            }
            Tile lowest = rest.lowest();
            int copies = rest.count(lowest);
            if (tripletAllowed && copies >= 3) {
                sets[made] = new Group(Group.Shape.TRIPLET, lowest, false);
                TileCounts left = rest.plus(lowest, -TRIPLET);
                split(left.low(), left.high(), made + 1, true);
            }
            if (rest.hasRunFrom(lowest)) {
                sets[made] = new Group(Group.Shape.RUN, lowest, false);
                TileCounts left = rest.plus(lowest, -RUN);
                // A run and then a triplet of the same tile would repeat the split found above.
                split(left.low(), left.high(), made + 1, copies == 1);
            }
        }
    }
}
