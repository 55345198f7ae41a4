package dev.arbitro.game.mahjong.table.reading.scan.opening;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.dates.DateLexer;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The words of the entries that list players, such as {@code start}. They are few, since any other word may be a name. */
public enum OpeningWord implements Meaning {
    EAST,
    SOUTH,
    WEST,
    NORTH,
    START,
    RESULT,
    ADJUST,
    REPLACE,
    /** Beside "replace": the substitute is named first. */
    TAKES_OVER,
    SANMA,
    /** Confirms a result that is the same as another. */
    AGAIN,
    /** The players of the last game. */
    SAME,
    ROUND,
    HONBA,
    STICKS,
    OKA,
    PENALTY;

    /** In seat order. */
    public static final List<OpeningWord> WINDS = List.of(EAST, SOUTH, WEST, NORTH);

    public static final Vocabulary VOCABULARY = Vocabulary.load(OpeningWord.class, OpeningWord::meaningOf);

    /** For a list of players with a table's options, and these further terms. */
    public static Scanner scannerWith(Lexer... more) {
        // "rounds:5" is no length of game, for a reader that has another use for that word.
        Lexer options = (text, start) -> OpeningOption.at(text, start)
                .filter(term -> term.is(OpeningOption.class)
                        || Stream.of(more)
                                .allMatch(other -> other.at(text, start).isEmpty()));
        return new Scanner(Stream.concat(
                        Stream.<Lexer>of(VOCABULARY, options, OpeningWord::numberedNameAt, DateLexer.DAYS, Amounts::at),
                        Stream.of(more))
                .toArray(Lexer[]::new));
    }

    /** A {@link Lexer} for the verbs alone. */
    public static Optional<Term> verbAt(Characters text, int start) {
        return VOCABULARY
                .at(text, start)
                .filter(term -> Stream.of(START, RESULT, ADJUST, REPLACE, SAME).anyMatch(term::is));
    }

    /** A {@link Lexer} that keeps {@code a1} and {@code Tre3} whole, as unknown words and so as names. */
    public static Optional<Term> numberedNameAt(Characters text, int start) {
        int letters = text.endOfLetters(start);
        int end = text.endOfDigits(letters);
        return letters > start && end > letters && !text.isLetter(end)
                ? Optional.of(new Term(text.word(start, end), List.of()))
                : Optional.empty();
    }

    private static Meaning meaningOf(String id) {
        String[] option = id.split(":", -1);
        return option.length == 2
                ? new OpeningOption(option[0], option[1])
                : Ids.find(OpeningWord.class, id).orElseThrow();
    }
}
