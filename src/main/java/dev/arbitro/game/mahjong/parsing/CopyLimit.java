package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;

/** Counts the tiles that a text names, and refuses a fifth copy or a second red five. */
public final class CopyLimit {
    private TileCounts named = TileCounts.NONE;
    private long redFives;

    public void take(Tile tile, int position) {
        if (named.count(tile) == Tile.COPIES) {
            throw TermRefusals.at(
                    position,
                    MahjongError.TOO_MANY_COPIES,
                    "copies.fifth",
                    tile.kind().toString());
        }
        if (tile.isRed() && tile.isIn(redFives)) {
            throw TermRefusals.at(position, MahjongError.TOO_MANY_COPIES, "copies.red", tile.toString());
        }
        named = named.plus(tile);
        redFives |= tile.isRed() ? tile.bit() : 0;
    }
}
