package dev.arbitro.game.mahjong.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.group.Piece;
import dev.arbitro.game.mahjong.reading.group.TypedTiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.List;

/** Counts the tiles that a text names, and refuses one that is not in play, a fifth copy or a second red five. */
public final class CopyLimit {
    private final boolean anyRedFives;
    private final Players players;
    private TileCounts named = TileCounts.NONE;
    private long redFives;

    public CopyLimit(boolean anyRedFives, Players players) {
        this.anyRedFives = anyRedFives;
        this.players = players;
    }

    /** Counts a hand, and refuses a second winning tile. After fourteen tiles, the winning one may be one of them named again. */
    public void take(TypedTiles typed) {
        Piece winning = null;
        for (Piece piece : typed.pieces()) {
            if (piece instanceof Piece.Melded melded
                    && !players.allows(melded.meld().call())) {
                take(piece.tiles(), piece.word());
                throw TextFaults.of(CommonError.CONTRADICTION, piece.word(), "players.chi")
                        .withRepair(() -> ClaimCollector.concealing(melded))
                        .toException();
            }
            if (!(piece instanceof Piece.Winning tile)) {
                take(piece.tiles(), piece.word());
            } else if (winning == null) {
                winning = piece;
                if (typed.size() <= Hand.FULL
                        || !tile.tile().isIn(Kinds.of(typed.hand().concealed()))) {
                    take(piece.tiles(), piece.word());
                }
            } else if (!winning.tiles().equals(piece.tiles())) {
                Word earlier = winning.word();
                throw TextFaults.of(MahjongError.TILE_COUNT, piece.word(), "count.second-plus")
                        .withRepairs(
                                () -> List.of(Fix.keeping(piece.word(), earlier), Fix.keeping(earlier, piece.word())))
                        .toException();
            }
        }
    }

    public void take(List<Tile> tiles, Word word) {
        for (Tile tile : tiles) {
            if (!players.playsWith(tile)) {
                throw refusal(MahjongError.BAD_TILE, word, "players.tile", tile).toException();
            }
            if (named.count(tile) == Tile.COPIES) {
                throw refusal(MahjongError.TOO_MANY_COPIES, word, "copies.fifth", tile.kind())
                        .toException();
            }
            if (tile.isRed() && tile.isIn(redFives) && !anyRedFives) {
                throw refusal(MahjongError.TOO_MANY_COPIES, word, "copies.red", tile)
                        .withRepair(() -> Fix.of(word.source() + " aka:any"))
                        .toException();
            }
            named = named.plus(tile);
            redFives |= tile.isRed() ? tile.bit() : 0;
        }
    }

    private static Refusal refusal(MahjongError code, Word word, String key, Tile tile) {
        return Refusal.of(code, word.position(), TextFaults.WORDS.say(key, tile.toString()));
    }
}
