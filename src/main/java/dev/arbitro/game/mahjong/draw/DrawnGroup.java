package dev.arbitro.game.mahjong.draw;

import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.TileScanner;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.MeldReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;

/** The tiles that one term of {@code /hand} draws. */
sealed interface DrawnGroup {
    /** Reads tiles and melds as typed, with no limit on copies. */
    static List<DrawnGroup> allOf(Input input) {
        List<DrawnGroup> pieces = new ArrayList<>();
        for (Term term : Term.allOf(input)) {
            pieces.add(
                    switch (term.keyword()) {
                        case TILES -> new Loose(TileScanner.tilesOf(term.value()));
                        case WINNING_TILE -> new Winning(HandReader.winningTileOf(term));
                        default ->
                            new Melded(MeldReader.read(term)
                                    .orElseThrow(() -> TermRefusals.unexpected(term, Keyword.MELDS)));
                    });
        }
        return pieces;
    }

    List<Tile> tiles();

    /** In Arbitro's own spelling. */
    String notation();

    /** Tiles that stand side by side. */
    record Loose(List<Tile> tiles) implements DrawnGroup {
        @Override
        public String notation() {
            return Notation.of(tiles);
        }
    }

    /** The tile after a {@code +}. */
    record Winning(Tile tile) implements DrawnGroup {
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
    record Melded(Meld meld) implements DrawnGroup {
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
