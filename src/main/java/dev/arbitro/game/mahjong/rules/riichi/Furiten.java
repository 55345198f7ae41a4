package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.List;

/** A player who has discarded one of their own waits cannot win by ron, on any tile. A wait counts even with no yaku. */
public final class Furiten {
    private Furiten() {}

    /** The waits of a hand that lie among its player's discards, in tile order. Any at all make it furiten. */
    public static List<Tile> discardedWaits(Hand hand, List<Tile> discards) {
        long discarded = Kinds.of(discards);
        TileCounts concealed = TileCounts.of(hand.concealed());
        return Tile.KINDS.stream()
                .filter(kind -> kind.isIn(discarded))
                .filter(kind -> concealed.count(kind) < Tile.COPIES)
                .filter(kind -> Shanten.of(concealed.plus(kind), TileCounts.NONE) == Shanten.COMPLETE)
                .toList();
    }
}
