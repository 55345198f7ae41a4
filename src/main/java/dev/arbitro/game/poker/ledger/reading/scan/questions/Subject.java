package dev.arbitro.game.poker.ledger.reading.scan.questions;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import java.util.List;
import java.util.Optional;

/** What a question about the whole table asks. */
public enum Subject implements Meaning {
    BEST,
    WORST,
    DEEPEST,
    PLAYING,
    BALANCE,
    TABLE;

    private static final Scanner SCANNER = new Scanner(Vocabulary.load(Subject.class));

    /** Whether a question may hold this word. */
    public static boolean knows(Word word) {
        return SCANNER.scan(Input.of(word.text())).stream().noneMatch(Term::isUnknown);
    }

    /** Empty unless every word is accounted for. Only "who" asks for a player. */
    public static Optional<Subject> of(Input question) {
        List<Term> words = SCANNER.scan(question).stream()
                .filter(term -> !term.isIdle() && !term.is(Common.ASKS))
                .toList();
        return words.size() == 1 ? words.get(0).as(Subject.class) : Optional.empty();
    }
}
