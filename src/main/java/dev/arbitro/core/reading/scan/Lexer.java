package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Characters;
import java.util.Optional;

/** Knows one kind of term: words, amounts, tiles or cards. */
@FunctionalInterface
public interface Lexer {

    /** The longest such term that begins here. */
    Optional<Term> at(Characters text, int start);
}
