package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;

/** Tiles that were typed as one piece: digits with their suit, or honours by name, letter or symbol. */
public record TileRun(List<Tile> tiles, Word word, Form form) {
    /** How they were written. */
    public enum Form {
        /** {@code 123m}, {@code m123}, {@code 中}. */
        COMPACT,
        /** {@code 1 2 3 man}, {@code red 5p}: each part alone could be something else. */
        SPACED,
        /** {@code east}, {@code drago rosso}. */
        HONOUR_NAME,
        /** {@code EEE}, {@code Wh}. */
        HONOUR_LETTERS
    }

    public int end() {
        return word.end();
    }

    public boolean isOneTile() {
        return tiles.size() == 1;
    }

    public Tile first() {
        return tiles.get(0);
    }
}
