package dev.arbitro.game.mahjong.rules;

import java.util.ArrayList;
import java.util.List;

/** One way to split concealed tiles into sets and a pair. */
public record Decomposition(List<Group> sets, Tile pair) {
    private static final Suit[] SUITS = Suit.values();
    private static final int RUN = 0111;

    /** Every split of the tiles, each once, with its sets in tile order. An incomplete hand has none. */
    public static List<Decomposition> allOf(TileCounts tiles) {
        List<Decomposition> found = new ArrayList<>(2);
        for (Suit suit : SUITS) {
            int pattern = tiles.pattern(suit);
            // Sets take tiles in threes, so the pair's suit is the one with two left over.
            if (TileCounts.size(pattern) % 3 == 2) {
                for (int rank = 1; rank <= suit.ranks(); rank++) {
                    if (TileCounts.copies(pattern, rank) >= 2) {
                        Tile pair = Tile.of(suit, rank);
                        new Search(tiles.plus(pair, -2), pair, found).splitFrom(0, 0);
                    }
                }
            }
        }
        return found;
    }

    /** Splits what is left beside one pair, suit after suit, always taking the lowest tile next. */
    private static final class Search {
        private final TileCounts tiles;
        private final Tile pair;
        private final List<Decomposition> found;
        private final Group[] sets;

        Search(TileCounts tiles, Tile pair, List<Decomposition> found) {
            this.tiles = tiles;
            this.pair = pair;
            this.found = found;
            this.sets = new Group[tiles.size() / 3];
        }

        void splitFrom(int suit, int made) {
            if (suit == SUITS.length) {
                found.add(new Decomposition(List.of(sets), pair));
            } else {
                split(suit, tiles.pattern(SUITS[suit]), made, true);
            }
        }

        private void split(int suit, int pattern, int made, boolean tripletAllowed) {
            if (pattern == 0) {
                splitFrom(suit + 1, made);
                return;
            }
            int rank = Integer.numberOfTrailingZeros(pattern) / 3 + 1;
            int shift = 3 * (rank - 1);
            int copies = TileCounts.copies(pattern, rank);
            Tile lowest = Tile.of(SUITS[suit], rank);
            if (tripletAllowed && copies >= 3) {
                sets[made] = new Group(Group.Shape.TRIPLET, lowest, false);
                split(suit, pattern - (3 << shift), made + 1, true);
            }
            if (lowest.startsRun()
                    && TileCounts.copies(pattern, rank + 1) > 0
                    && TileCounts.copies(pattern, rank + 2) > 0) {
                sets[made] = new Group(Group.Shape.RUN, lowest, false);
                // A run and then a triplet of the same tile would repeat the split found above.
                split(suit, pattern - (RUN << shift), made + 1, copies == 1);
            }
        }
    }
}
