package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.MahjongError;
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

    /** The words that change the tile set may come after the tiles, so they are looked for first. */
    public static CopyLimit of(List<Term> terms, Settings settings) {
        return new CopyLimit(TableReader.allowsAnyRedFives(terms, settings), TableReader.playersIn(terms));
    }

    Players players() {
        return players;
    }

    boolean allowsAnyRedFives() {
        return anyRedFives;
    }

    public void take(List<Tile> tiles, Word word) {
        for (int index = 0; index < tiles.size(); index++) {
            take(tiles.get(index), word);
        }
    }

    void take(Tile tile, Word word) {
        if (!players.playsWith(tile)) {
            throw Refusal.of(
                            MahjongError.BAD_TILE,
                            word.position(),
                            TermRefusals.WORDS.say("players.tile", tile.toString()))
                    .toException();
        }
        if (named.count(tile) == Tile.COPIES) {
            throw refusal(word, "copies.fifth", tile.kind()).toException();
        }
        if (tile.isRed() && tile.isIn(redFives) && !anyRedFives) {
            throw refusal(word, "copies.red", tile)
                    .withRepair(() -> Fix.of(word.source() + " aka:any"))
                    .toException();
        }
        named = named.plus(tile);
        redFives |= tile.isRed() ? tile.bit() : 0;
    }

    private static Refusal refusal(Word word, String key, Tile tile) {
        return Refusal.of(MahjongError.TOO_MANY_COPIES, word.position(), TermRefusals.WORDS.say(key, tile.toString()));
    }
}
