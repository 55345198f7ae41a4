package dev.arbitro.core.scorekeeping.reading;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import java.util.List;
import java.util.Optional;

/** Takes {@code game:12} and {@code page:2} from wherever they stand. */
public final class References {

    private static final Reader<Optional<Integer>> GAME =
            Reader.of(new Scanner(EntryWord.VOCABULARY), References::takeGame);

    private References() {}

    public static Optional<Integer> takeGame(Terms terms) {
        return takeNumber(terms, EntryWord.GAME, Integer.MAX_VALUE);
    }

    /** A {@link Lexer} for the key of {@code game:12} alone, for a line in which any other word may be a name. */
    public static Optional<Term> gameAt(Characters text, int start) {
        return EntryWord.VOCABULARY.at(text, start).filter(term -> term.is(EntryWord.GAME) && term.isKey());
    }

    /** The first, if none is typed. */
    public static int takePage(Terms terms) {
        return takeNumber(terms, EntryWord.PAGE, GameLog.MAX_ENTRIES).orElse(1);
    }

    /** The game that a text names. It says whose names the rest of the text is to be read with. */
    public static Optional<Integer> gameIn(Input input) {
        return GAME.sketch(input).parts();
    }

    /** The text with its {@code game:12} taken out. */
    public static Input withoutGame(Input input) {
        List<Word> words =
                GAME.sketch(input).said().stream().map(Reading.Said::word).toList();
        return words.isEmpty() ? input : Input.of(input.without(words));
    }

    /** A reply to a board, as an entry in that board's game. */
    public static String inGameOf(Input shown, Input reply) {
        return reply.text()
                + gameIn(shown).map(number -> " game:" + number).orElse("")
                + (reply.isQuestion() ? "?" : "");
    }

    private static Optional<Integer> takeNumber(Terms terms, EntryWord key, int max) {
        Once<Integer> number = new Once<>();
        terms.each(() -> {
            if (terms.peek().is(key) && terms.peek().isKey() && terms.peek(1).is(Common.DIGITS)) {
                Word name = terms.take().word();
                Word value = terms.take().word();
                terms.says(key, name.through(value));
                number.set(Options.number(Ids.of(key), value, 1, max), name.through(value));
            }
        });
        return number.get();
    }
}
