package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Knit;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.Optional;
import java.util.Set;

/** The number of tiles that a hand must exchange to be ready: 0 is ready, and -1 is complete. */
public final class Shanten {
    public static final int COMPLETE = -1;
    public static final int READY = 0;

    private Shanten() {}

    public static int of(Hand hand) {
        return of(TileCounts.of(hand.concealed()), hand.melded());
    }

    public static int of(Hand hand, Players players) {
        return of(TileCounts.of(hand.concealed()), unavailable(hand, players));
    }

    /** The distance to the nearest of some shapes. */
    public static int of(Hand hand, Set<WinningShape> shapes) {
        return of(TileCounts.of(hand.concealed()), MeldedSuits.of(hand.melded()), shapes);
    }

    static int of(TileCounts concealed, MeldedSuits melded, Set<WinningShape> shapes) {
        int sets = concealed.size() / 3;
        int kept = 0;
        for (WinningShape shape : shapes) {
            kept = sets < shape.concealedSets() ? kept : Math.max(kept, kept(shape, concealed, melded, sets));
        }
        return 3 * sets + 1 - kept;
    }

    private static int kept(WinningShape shape, TileCounts tiles, MeldedSuits melded, int sets) {
        return switch (shape) {
            case SETS -> keptInSets(tiles, melded, sets);
            case KNITTED_SETS -> keptInKnittedSets(tiles, melded, sets);
            case SEVEN_PAIRS -> keptInSevenPairs(tiles);
            case ANY_SEVEN_PAIRS -> keptInAnySevenPairs(tiles);
            case HONOURS_AND_KNITTED -> keptInHonoursAndKnitted(tiles);
            case THIRTEEN_ORPHANS -> keptInThirteenOrphans(tiles);
        };
    }

    /** A tile that is not in play can no more be drawn than one in the hand's own melds. */
    static TileCounts unavailable(Hand hand, Players players) {
        TileCounts tiles = players.absentTiles();
        for (Meld meld : hand.melds()) {
            tiles = tiles.plus(meld.tiles());
        }
        return tiles;
    }

    /** The concealed tiles number 1 to 14, but no multiple of three. Fewer than 13 imply melds, given or not. */
    public static int of(TileCounts concealed, TileCounts melded) {
        return of(concealed, MeldedSuits.of(melded));
    }

    static int of(TileCounts concealed, MeldedSuits melded) {
        int sets = concealed.size() / 3;
        int kept = keptInSets(concealed, melded, sets);
        if (sets == 4) {
            kept = Math.max(kept, Math.max(keptInSevenPairs(concealed), keptInThirteenOrphans(concealed)));
        }
        // A win takes 3 * sets + 2 tiles, and a ready hand has all but one.
        return 3 * sets + 1 - kept;
    }

    private static int keptInSets(TileCounts concealed, MeldedSuits melded, int sets) {
        if (!melded.isEmpty()) {
            return Coverage.kept(melded.coverage(concealed), sets);
        }
        int low = Profiles.join(profile(concealed, Suit.CHARACTERS), profile(concealed, Suit.CIRCLES));
        int high = Profiles.join(profile(concealed, Suit.BAMBOO), profile(concealed, Suit.HONOURS));
        return Profiles.kept(Profiles.join(low, high), sets);
    }

    private static int profile(TileCounts tiles, Suit suit) {
        return Profiles.of(suit, tiles.pattern(suit));
    }

    private static int keptInSevenPairs(TileCounts tiles) {
        return tiles.pairs() + Math.min(tiles.kinds(), 7);
    }

    private static int keptInAnySevenPairs(TileCounts tiles) {
        int pairs = tiles.pairs() + tiles.quads();
        return pairs + Math.min(tiles.size() - pairs, 7);
    }

    /** The nine take a copy of each of their kinds, as a meld does. */
    private static int keptInKnittedSets(TileCounts tiles, MeldedSuits melded, int sets) {
        int kept = 0;
        for (Knit knit : Knit.ALL) {
            TileCounts held = tiles.shared(knit.nine());
            Optional<MeldedSuits> beside = melded.with(knit.nine());
            if (beside.isPresent()) {
                kept = Math.max(kept, held.size() + keptInSets(tiles.minus(held), beside.get(), sets - 3));
            }
        }
        return kept;
    }

    private static int keptInHonoursAndKnitted(TileCounts tiles) {
        int kept = 0;
        for (Knit knit : Knit.ALL) {
            kept = Math.max(kept, tiles.kindsShared(knit.withHonours()));
        }
        return kept;
    }

    private static int keptInThirteenOrphans(TileCounts tiles) {
        TileCounts orphans = tiles.orphans();
        return orphans.kinds() + Math.min(orphans.pairs(), 1);
    }
}
