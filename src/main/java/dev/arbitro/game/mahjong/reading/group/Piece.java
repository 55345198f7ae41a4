package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;

/** The tiles that one phrase adds to a hand. */
public sealed interface Piece {
    Word word();

    List<Tile> tiles();

    /** Concealed tiles. */
    record Loose(Word word, List<Tile> tiles) implements Piece {}

    /** A call, or a concealed kan. */
    record Melded(Word word, Meld meld) implements Piece {
        @Override
        public List<Tile> tiles() {
            return meld.tiles();
        }
    }

    record Winning(Word word, Tile tile) implements Piece {
        @Override
        public List<Tile> tiles() {
            return List.of(tile);
        }
    }

    /** In Arbitro's own spelling. */
    default String notation() {
        return this instanceof Melded melded
                ? Notation.of(melded.meld())
                : (this instanceof Winning ? "+" : "") + Notation.of(tiles());
    }
}
