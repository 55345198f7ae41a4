package dev.arbitro.core.clock;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads {@code clock pause}, {@code clock +5m} and {@code time:1h30m}, for a command's grammar. */
public final class ClockReader {
    public static final Vocabulary WORDS = Vocabulary.load(Keyword.class);

    private static final int MAX_DIGITS = 6;

    private enum Keyword implements Meaning {
        CLOCK,
        TIME,
        START,
        PAUSE,
        RESUME,
        STOP
    }

    private record Length(Duration value) implements Meaning {}

    private ClockReader() {}

    /** A lexer for {@code 45s}, {@code 90min} and {@code 1h30m}. The minutes of {@code 1h30} need no unit. */
    public static Optional<Term> length(Characters text, int start) {
        Duration sum = Duration.ZERO;
        ChronoUnit previous = ChronoUnit.DAYS;
        int at = start;
        while (text.isDigit(at)) {
            int digits = text.endOfDigits(at);
            int letters = text.endOfLetters(digits);
            Optional<ChronoUnit> unit = letters == digits && previous == ChronoUnit.HOURS
                    ? Optional.of(ChronoUnit.MINUTES)
                    : unitOf(text.folded(digits, letters));
            if (unit.isEmpty() || unit.get().compareTo(previous) >= 0 || digits - at > MAX_DIGITS) {
                return Optional.empty();
            }
            previous = unit.get();
            sum = sum.plus(Long.parseLong(text.folded(at, digits)), previous);
            at = letters;
        }
        return at == start ? Optional.empty() : Optional.of(Term.of(text.word(start, at), new Length(sum)));
    }

    /** Takes {@code clock} and its move, in either order, if they come next. {@code clock} alone is no move. */
    public static Optional<ClockMove> takeMove(Terms terms) {
        boolean clockLeads = terms.take(Keyword.CLOCK);
        if (!clockLeads && !terms.peek(1).is(Keyword.CLOCK)) {
            return Optional.empty();
        }
        if (clockLeads && (terms.peek().is(Common.PLUS) || terms.peek().is(Common.MINUS))) {
            boolean adds = terms.take().is(Common.PLUS);
            Duration length = requireLength(
                    terms,
                    () -> Refusal.of(
                            CommonError.BAD_OPTION, terms.previous().position(), ClockWords.WORDS.say("add.length")));
            return Optional.of(new ClockMove(ClockMove.Kind.ADD, adds ? length : length.negated()));
        }
        if (clockLeads && (terms.peek().is(Keyword.TIME) || isLength(terms, 0))) {
            return Optional.of(takeStart(terms));
        }
        Optional<ClockMove.Kind> kind =
                terms.peek().as(Keyword.class).flatMap(word -> Ids.find(ClockMove.Kind.class, Ids.of(word)));
        if (kind.isEmpty()) {
            return Optional.empty();
        }
        terms.take();
        terms.take(Keyword.CLOCK);
        return Optional.of(kind.get() == ClockMove.Kind.START ? takeStart(terms) : ClockMove.of(kind.get()));
    }

    private static ClockMove takeStart(Terms terms) {
        return new ClockMove(
                ClockMove.Kind.START,
                isLength(terms, 0)
                        ? requireTime(terms, Ids.of(Keyword.TIME))
                        : takeTime(terms).orElse(Duration.ZERO));
    }

    /** Takes {@code time:} and its value, wherever they stand. */
    public static Optional<Duration> takeTime(Terms terms) {
        return takeTime(terms, Keyword.TIME);
    }

    /** The other key stands for {@code time:} only before a length, as in {@code levels 10 min}. */
    public static Optional<Duration> takeTime(Terms terms, Meaning otherKey) {
        Once<Duration> time = new Once<>();
        terms.each(() -> {
            Term key = terms.peek();
            if (terms.take(Keyword.TIME) || (isLength(terms, 1) && terms.take(otherKey))) {
                Duration length = requireTime(terms, key.word().lower());
                time.set(length, terms.since(key));
            }
        });
        return time.get();
    }

    private static Duration requireTime(Terms terms, String key) {
        Word value = terms.peek().word();
        return requireLength(terms, () -> Options.badValue(key, value, ClockWords.WORDS.say("time.expected")));
    }

    private static boolean isLength(Terms terms, int ahead) {
        return terms.peek(ahead).is(Length.class)
                || (terms.peek(ahead).is(Amount.class)
                        && unitOf(terms.peek(ahead + 1).word().lower()).isPresent());
    }

    private static Duration requireLength(Terms terms, Supplier<Refusal> otherwise) {
        Optional<Duration> length = takeLength(terms);
        if (length.isEmpty()) {
            terms.take(Amount.class);
        }
        return length.filter(Lengths::isAllowed)
                .orElseThrow(() -> otherwise.get().toException());
    }

    /** A unit that stands apart from its number is one only here, since {@code Min} is also a name. */
    private static Optional<Duration> takeLength(Terms terms) {
        Optional<ChronoUnit> unit = unitOf(terms.peek(1).word().lower())
                .filter(unused -> !terms.peek(1).isKey());
        Optional<Amount> count = terms.peek().as(Amount.class).filter(Amount::isCount);
        if (count.isEmpty() || unit.isEmpty()) {
            return terms.take(Length.class).map(Length::value);
        }
        terms.take();
        terms.take();
        return Optional.of(Duration.of(count.get().whole(), unit.get()));
    }

    private static Optional<ChronoUnit> unitOf(String word) {
        return Stream.of(ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)
                .filter(unit -> ClockWords.WORDS
                        .wordsInAnyLanguage("unit." + Ids.of(unit))
                        .contains(word))
                .findAny();
    }
}
