package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;

/** What one term of {@code /hand} lays on the table. */
public sealed interface Piece {
    /** Reads tiles and melds as typed, with no limit on copies. */
    static List<Piece> allOf(Input input) {
        List<Piece> pieces = new ArrayList<>();
        for (Term term : Term.allOf(input)) {
            pieces.add(
                    switch (term.keyword()) {
                        case TILES -> new Loose(TileScanner.tilesOf(term.value()));
                        case WINNING_TILE -> new Winning(HandReader.winningTileOf(term));
                        default ->
                            new Melded(MeldReader.read(term).orElseThrow(() -> Fault.unexpected(term, Keyword.MELDS)));
                    });
        }
        return pieces;
    }

    List<Tile> tiles();

    /** In Arbitro's own spelling. */
    String notation();

    /** Tiles that stand side by side. */
    record Loose(List<Tile> tiles) implements Piece {
        @Override
        public String notation() {
            return Notation.of(tiles);
        }
    }

    /** The tile after a {@code +}. */
    record Winning(Tile tile) implements Piece {
        @Override
        public List<Tile> tiles() {
            return List.of(tile);
        }

        @Override
        public String notation() {
            return "+" + tile;
        }
    }

    /** A call, or a concealed kan. */
    record Melded(Meld meld) implements Piece {
        @Override
        public List<Tile> tiles() {
            return meld.tiles();
        }

        @Override
        public String notation() {
            return Notation.of(meld);
        }
    }
}
