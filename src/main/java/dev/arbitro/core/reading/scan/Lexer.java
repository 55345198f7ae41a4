package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Tokenizer;
import java.util.Optional;

/** Knows one kind of term: words, amounts, tiles or cards. */
@FunctionalInterface
public interface Lexer {

    /** The longest such term that begins here. */
    Optional<Term> at(Tokenizer text, int start);
}
