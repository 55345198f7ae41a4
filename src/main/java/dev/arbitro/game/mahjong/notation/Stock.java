package dev.arbitro.game.mahjong.notation;

import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;

/** The tiles that a text has named so far, held to what one set of tiles has. */
final class Stock {
    private TileCounts named = TileCounts.NONE;
    private long redFives;

    void take(Tile tile, int position) {
        if (named.count(tile) == Tile.COPIES) {
            throw Fault.at(
                    position,
                    MahjongError.TOO_MANY_COPIES,
                    "copies.fifth",
                    tile.kind().toString());
        }
        if (tile.isRed() && tile.isIn(redFives)) {
            throw Fault.at(position, MahjongError.TOO_MANY_COPIES, "copies.red", tile.toString());
        }
        named = named.plus(tile);
        redFives |= tile.isRed() ? tile.bit() : 0;
    }
}
