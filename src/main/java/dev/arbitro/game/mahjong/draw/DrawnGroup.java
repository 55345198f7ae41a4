package dev.arbitro.game.mahjong.draw;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The tiles that one term of {@code /hand} draws. */
sealed interface DrawnGroup {
    /** Reads tiles and melds as typed, with no limit on copies. */
    static List<DrawnGroup> allOf(Input input, Language language) {
        List<Term> terms = TermGrammar.withTiles(input, language).get(0).terms();
        List<DrawnGroup> groups = new ArrayList<>();
        Term previous = null;
        for (Term term : terms) {
            if (term instanceof Term.Tiles loose && !loose.word().lower().matches("(\\d|10)h")) {
                // Tiles that were typed in one word stay one group.
                boolean touches = previous instanceof Term.Tiles
                        && previous.word().end() == term.word().position();
                List<Tile> before = touches ? groups.remove(groups.size() - 1).tiles() : List.of();
                groups.add(new Loose(
                        Stream.concat(before.stream(), loose.tiles().stream()).toList()));
            } else if (term instanceof Term.WinningTile winning) {
                groups.add(new Winning(winning.tile()));
            } else if (term instanceof Term.Call call) {
                groups.add(new Melded(call.meld()));
            } else if (term instanceof Term.Digits || term instanceof Term.Tiles) {
                // That includes 7h, which is a playing card before it is a dragon.
                throw TermRefusals.noSuit(term.word(), term.word()).toException();
            } else {
                throw TermRefusals.unexpected(term, input, terms, HandReader::isAboutTiles);
            }
            previous = term;
        }
        return groups;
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
