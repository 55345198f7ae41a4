package dev.arbitro.core.reading.dates;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Language;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the pieces of dates. {@code 25/3} and {@code May 31} stay several terms, since they may as well be an uma or a
 * player's score: {@link Dates} takes them once a grammar has had its turn.
 */
public enum DateLexer implements Lexer {
    /** A month is one only beside a day or a year, so that April and Jan can play. */
    DAYS,
    /** A month may also stand alone. */
    PERIODS;

    private static final Vocabulary WORDS = Vocabulary.load(DateLexer.class, DateLexer::meaningOf);
    private static final Pattern FIGURES = Pattern.compile(
            "(?<![\\d./-])(?:\\d{4}([./-])\\d\\d?\\1\\d\\d?|\\d\\d?([./-])\\d\\d?\\2(?:\\d{4}|\\d\\d))(?!\\d|[./-]\\d)");
    private static final Pattern ORDINAL = Pattern.compile("(?i)(\\d\\d?)(?:st|nd|rd|th|°|º)(?!\\p{L})(?: of\\b)?");
    private static final Pattern FIGURE_BEFORE =
            Pattern.compile("(?i)(?<![\\d.,])\\d\\d?(?:st|nd|rd|th|°|º)?(?: of)?[ -]?$");
    private static final Pattern FIGURE_AFTER = Pattern.compile("\\.? ?(?:\\d\\d?|20\\d\\d)(?![.,]?\\d)");
    private static final int LONGEST_FIGURE_BEFORE = "31st of ".length();

    /** The JDK's locale data is slow to load, so only a line that may have a date pays for it. */
    private static final class Calendar {

        static final Map<String, DateTerm> NAMES = new HashMap<>();

        static {
            for (Language language : Language.values()) {
                for (Month month : Month.values()) {
                    add(month.getDisplayName(TextStyle.FULL, language.locale()), new DateTerm.MonthName(month));
                    add(month.getDisplayName(TextStyle.SHORT, language.locale()), new DateTerm.MonthName(month));
                }
                for (DayOfWeek day : DayOfWeek.values()) {
                    add(day.getDisplayName(TextStyle.FULL, language.locale()), new DateTerm.Weekday(day, false));
                }
            }
        }

        private static void add(String name, DateTerm meaning) {
            NAMES.put(Participant.idOf(name), meaning);
        }
    }

    private enum Link implements Meaning {
        LAST,
        /** Filler before a date. Elsewhere it is for a game to say. */
        ON
    }

    @Override
    public Optional<Term> at(Characters text, int start) {
        if (text.isDigit(start)) {
            return match(FIGURES, text, start)
                    .map(found -> Term.of(text.word(start, found.end()), new DateTerm.Figures(dayOf(found.group()))))
                    .or(() -> match(ORDINAL, text, start)
                            .map(found -> Term.of(
                                    text.word(start, found.end()),
                                    new DateTerm.Ordinal(Integer.parseInt(found.group(1))))));
        }
        Optional<Term> word = WORDS.at(text, start);
        if (word.filter(term -> term.is(Link.ON)).isPresent()) {
            int next = word.get().end() + 1;
            return word.filter(on -> text.isDigit(next)
                            || nameAt(text, next).isPresent()
                            || WORDS.at(text, next).isPresent())
                    .map(on -> Term.of(on.word(), Common.FILLER));
        }
        if (word.filter(term -> term.is(Link.LAST)).isPresent()) {
            return nameAt(text, word.get().end() + 1).flatMap(day -> last(day, text.word(start, day.end())));
        }
        return word.or(() -> nameAt(text, start)
                .map(name -> WORDS.at(text, name.end() + 1)
                        .filter(next -> next.is(Link.LAST))
                        .flatMap(next -> last(name, name.word().through(next.word())))
                        .orElse(name)));
    }

    /** The months and weekdays that this may be a slip for. */
    public static Stream<String> namesNear(String typed) {
        return Calendar.NAMES.keySet().stream()
                .filter(name -> Spelling.isSlipFor(typed, name))
                .sorted();
    }

    private static Optional<Term> last(Term weekday, Word phrase) {
        return weekday.as(DateTerm.Weekday.class).map(day -> Term.of(phrase, new DateTerm.Weekday(day.day(), true)));
    }

    private Optional<Term> nameAt(Characters text, int start) {
        int end = text.endOfLetters(start);
        return Optional.ofNullable(end - start < 3 ? null : Calendar.NAMES.get(text.folded(start, end)))
                .filter(name -> this == PERIODS || name instanceof DateTerm.Weekday || isBesideFigure(text, start, end))
                .map(name -> Term.of(text.word(start, end), name));
    }

    private static boolean isBesideFigure(Characters text, int start, int end) {
        return match(FIGURE_AFTER, text, end).isPresent()
                || FIGURE_BEFORE
                        .matcher(text.source())
                        .useTransparentBounds(true)
                        .region(Math.max(0, start - LONGEST_FIGURE_BEFORE), start)
                        .find();
    }

    private static Optional<Matcher> match(Pattern pattern, Characters text, int start) {
        return Optional.of(pattern.matcher(text.source())
                        .useTransparentBounds(true)
                        .region(start, text.length()))
                .filter(Matcher::lookingAt);
    }

    private static TypedDay dayOf(String figures) {
        String typed = figures.replaceAll("\\D", "-");
        if (typed.indexOf('-') == 4) {
            return TypedDay.plain(parse(typed, "uuuu-M-d"));
        }
        String year = "u".repeat(typed.length() - typed.lastIndexOf('-') - 1);
        return new TypedDay(parse(typed, "d-M-" + year), parse(typed, "M-d-" + year));
    }

    private static Optional<LocalDate> parse(String typed, String pattern) {
        try {
            DateTimeFormatter format =
                    DateTimeFormatter.ofPattern(pattern, Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
            return Optional.of(LocalDate.parse(typed, format)).filter(Period.ALWAYS::contains);
        } catch (DateTimeParseException noDay) {
            return Optional.empty();
        }
    }

    private static Meaning meaningOf(String name) {
        String[] parts = name.split(":", -1);
        return switch (parts[0]) {
            case "key" -> new DateTerm.Key();
            case "on" -> Link.ON;
            case "last" -> Link.LAST;
            default ->
                new DateTerm.Ago(ChronoUnit.valueOf(parts[0].toUpperCase(Locale.ROOT)), Integer.parseInt(parts[1]));
        };
    }
}
