package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The {@link Coverage} of concealed tiles beside some melds. A suit with melded tiles has no {@linkplain Profiles profile},
 * because those copies cannot be drawn, so it is searched. A draw changes only one suit, so each suit's last result is kept.
 * So is each search, because a hand's discards lead to the same patterns again.
 */
final class MeldedSuits {
    private static final Suit[] SUITS = Suit.values();

    /** Shared by all threads. A hand with no meld goes by profiles alone, so this is never written. */
    private static final MeldedSuits NONE = new MeldedSuits(TileCounts.NONE);

    private final TileCounts melded;
    private final int[] lastPatterns = new int[SUITS.length];
    private final long[] lastCoverages = new long[SUITS.length];
    private final Map<Integer, Long> searched = new HashMap<>();

    private MeldedSuits(TileCounts melded) {
        this.melded = melded;
    }

    static MeldedSuits of(TileCounts melded) {
        return melded.isEmpty() ? NONE : new MeldedSuits(melded);
    }

    /** With one more copy of each of these kinds out of reach. It is empty if the melds hold all four of one. */
    Optional<MeldedSuits> with(TileCounts kinds) {
        List<Tile> tiles = kinds.tiles();
        return tiles.stream().anyMatch(tile -> melded.count(tile) == Tile.COPIES)
                ? Optional.empty()
                : Optional.of(new MeldedSuits(melded.plus(tiles)));
    }

    boolean isEmpty() {
        return melded.isEmpty();
    }

    long coverage(TileCounts concealed) {
        long coverage = 0;
        for (Suit suit : SUITS) {
            coverage = Coverage.join(coverage, coverage(suit, concealed.pattern(suit)));
        }
        return coverage;
    }

    private long coverage(Suit suit, int pattern) {
        int index = suit.ordinal();
        if (pattern != lastPatterns[index]) {
            lastPatterns[index] = pattern;
            lastCoverages[index] = melded.pattern(suit) == 0 || pattern == 0
                    ? Profiles.coverage(Profiles.of(suit, pattern))
                    : search(suit, pattern);
        }
        return lastCoverages[index];
    }

    private long search(Suit suit, int pattern) {
        return searched.computeIfAbsent(
                pattern * SUITS.length + suit.ordinal(),
                key -> SuitSearch.coverage(suit, pattern, melded.pattern(suit)));
    }
}
