package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.TileCounts;

/** The number of tiles that a hand must exchange to be ready: 0 is ready, and -1 is complete. */
public final class Shanten {
    public static final int COMPLETE = -1;
    public static final int READY = 0;

    private Shanten() {}

    public static int of(Hand hand) {
        return of(TileCounts.of(hand.concealed()), hand.melded());
    }

    /** The concealed tiles number 1 to 14, but no multiple of three. Fewer than 13 imply melds, given or not. */
    public static int of(TileCounts concealed, TileCounts melded) {
        int sets = concealed.size() / 3;
        int kept = keptInSets(concealed, melded, sets);
        if (sets == 4) {
            kept = Math.max(kept, Math.max(keptInSevenPairs(concealed), keptInThirteenOrphans(concealed)));
        }
        // A win takes 3 * sets + 2 tiles, and a ready hand has all but one.
        return 3 * sets + 1 - kept;
    }

    private static int keptInSets(TileCounts concealed, TileCounts melded, int sets) {
        long characters = coverage(Suit.CHARACTERS, concealed.characters(), melded.characters());
        long circles = coverage(Suit.CIRCLES, concealed.circles(), melded.circles());
        long bamboo = coverage(Suit.BAMBOO, concealed.bamboo(), melded.bamboo());
        long honours = coverage(Suit.HONOURS, concealed.honours(), melded.honours());
        return Coverage.kept(Coverage.join(characters, circles), Coverage.join(bamboo, honours), sets);
    }

    private static long coverage(Suit suit, int concealed, int melded) {
        return melded == 0 || concealed == 0
                ? SuitTable.coverage(suit, concealed)
                : SuitSearch.coverage(suit, concealed, melded);
    }

    private static int keptInSevenPairs(TileCounts tiles) {
        return tiles.pairs() + Math.min(tiles.kinds(), 7);
    }

    private static int keptInThirteenOrphans(TileCounts tiles) {
        TileCounts orphans = tiles.orphans();
        return orphans.kinds() + Math.min(orphans.pairs(), 1);
    }
}
