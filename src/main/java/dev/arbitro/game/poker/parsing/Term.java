package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Variant;
import java.util.Optional;

/** One thing that a poker text says, however it was worded. */
public sealed interface Term {
    /** All of its words. */
    Word word();

    /** How cards are set apart from the term before them. */
    enum Gap {
        /** By punctuation with no space: {@code Ah,Kh}. */
        TOUCHING,
        SPACE,
        /** By a comma and a space, a semicolon, a bracket or a line break. */
        WIDE
    }

    record Cards(CardRun run, Gap gap) implements Term {
        @Override
        public Word word() {
            return run.word();
        }
    }

    /** A word that the grammar does not know. It is a player's name if cards or a fold follow it. */
    record Name(Word word, boolean hasColon) implements Term {}

    /** A board, one of the first board's streets, or the dead cards. */
    record Label(Word word, Keyword keyword) implements Term {}

    record Versus(Word word) implements Term {}

    /** Asks for the long working. */
    record Details(Word word) implements Term {}

    /** The word may also be the label of the cards that follow, as {@code mucked} is. */
    record Fold(Word word, boolean mayLabelCards) implements Term {}

    record Chips(Word word) implements Term {}

    /** {@code pot}, {@code chip}, {@code each}, {@code lowest} or {@code players}, with its value. */
    record Option(Word word, Keyword keyword, Word value) implements Term {}

    /** The game is empty if the value names none. */
    record Game(Word word, Word value, Optional<Variant> variant) implements Term {}

    /** Words that are wrong whatever the rest says. */
    record Fault(Word word, Refusal refusal) implements Term {}
}
