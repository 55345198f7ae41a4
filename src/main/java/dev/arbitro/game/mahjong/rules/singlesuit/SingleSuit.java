package dev.arbitro.game.mahjong.rules.singlesuit;

import dev.arbitro.game.mahjong.rules.Decomposition;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Judges hands of the single-suit game. */
public final class SingleSuit {
    /** The game names no suit. Circles are used, because anyone can count them in a picture. */
    public static final Suit SUIT = Suit.CIRCLES;

    /** A tile that completes a hand of thirteen, and the best that the hand then scores. */
    public record Completion(Tile tile, ScoredHand scoredHand) {}

    /** An exchange of one tile that completes a hand of fourteen. */
    public record Swap(Tile out, Completion in) {}

    private SingleSuit() {}

    /** Every reading of fourteen tiles, best first. An incomplete hand has none. */
    public static List<ScoredHand> readings(TileCounts tiles) {
        return Decomposition.allOf(tiles).stream()
                .map(ScoredHand::of)
                .sorted(Comparator.comparingInt(ScoredHand::points).reversed())
                .toList();
    }

    /** What thirteen tiles wait for, in tile order. There is no fifth copy to wait for. */
    public static List<Completion> waits(TileCounts tiles) {
        List<Completion> waits = new ArrayList<>();
        for (int rank = 1; rank <= SUIT.ranks(); rank++) {
            Tile tile = Tile.of(SUIT, rank);
            List<ScoredHand> readings = tiles.count(tile) < Tile.COPIES ? readings(tiles.plus(tile)) : List.of();
            if (!readings.isEmpty()) {
                waits.add(new Completion(tile, readings.get(0)));
            }
        }
        return waits;
    }

    /** The swaps that would complete an incomplete hand, best first. */
    public static List<Swap> swaps(TileCounts tiles) {
        List<Swap> swaps = new ArrayList<>();
        for (int rank = 1; rank <= SUIT.ranks(); rank++) {
            Tile out = Tile.of(SUIT, rank);
            if (tiles.count(out) > 0) {
                waits(tiles.minus(out)).forEach(in -> swaps.add(new Swap(out, in)));
            }
        }
        swaps.sort(Comparator.comparingInt(swap -> -swap.in().scoredHand().points()));
        return swaps;
    }
}
