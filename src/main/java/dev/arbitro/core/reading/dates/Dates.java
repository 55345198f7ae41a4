package dev.arbitro.core.reading.dates;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes days and periods from the terms of a scanner that has a {@link DateLexer}. Without a year, they are the latest. */
public final class Dates {

    private static final Bundle WORDS = Bundle.of(Dates.class, "messages");
    private static final Scanner SCANNER = new Scanner(DateLexer.DAYS);
    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

    /** The longest wait for a 29 February. */
    private static final int YEARS_BACK = 8;

    private final Terms terms;
    private final Request request;

    public Dates(Terms terms, Request request) {
        this.terms = terms;
        this.request = request;
    }

    /** The day that a whole text is, for a file, in which the order of day and month is settled once. */
    public static Optional<TypedDay> dayIn(String text, Request request) {
        Reading<Optional<TypedDay>> reading = Reader.of(SCANNER, terms -> new Dates(terms, request).takeFigures())
                .sketch(Input.of(text));
        return reading.parts()
                .filter(day -> reading.isClean() && !day.readings().isEmpty());
    }

    /** Takes a game's day from wherever it stands, with or without {@code date:}. An {@code uma:15/5} is taken first. */
    public Optional<LocalDate> takeDay() {
        Once<LocalDate> day = new Once<>();
        terms.each(() -> {
            Term first = terms.peek();
            boolean hasKey = terms.take(new DateTerm.Key());
            Term value = terms.peek();
            Optional<Period> period = hasKey ? takeDays() : terms.attempt(this::takeDaysUnlessPlayer);
            if (period.isEmpty() && hasKey) {
                throw Options.badValue("date", terms.take().word(), WORDS.say("expected.day"))
                        .toException();
            }
            if (period.isPresent() && !period.get().first().equals(period.get().last())) {
                throw refusal(CommonError.BAD_OPTION, "day.several", terms.since(value))
                        .toException();
            }
            // Tomorrow passes, since it may already be that where the players are.
            if (period.isPresent()
                    && period.get().first().isAfter(request.now().toLocalDate().plusDays(1))) {
                throw refusal(CommonError.BAD_OPTION, "day.future", terms.since(value))
                        .toException();
            }
            period.ifPresent(found -> day.set(found.first(), terms.since(first)));
        });
        return day.get();
    }

    /** Whether a period may begin with this term. */
    public static boolean opensPeriod(Term term) {
        return term.is(DateTerm.class) || term.is(Common.DIGITS);
    }

    /** Takes the day, week, month or year that comes next. */
    public Optional<Period> takePeriod() {
        return terms.attempt(() -> {
            terms.take(new DateTerm.Key());
            return takeDays().or(this::takeMonth).or(() -> takeYear().map(year -> Period.of(Year.of(year))));
        });
    }

    /** In {@code Anna 42 May 31}, May is a player if the chat knows her, or if the line fails without her. */
    private Optional<Period> takeDaysUnlessPlayer() {
        Optional<Name> name = Stream.of(terms.peek(), terms.peek(1))
                .filter(term -> term.is(DateTerm.class))
                .findFirst()
                .flatMap(term -> term.as(Name.class));
        if (name.filter(Name::isKnown).isPresent()) {
            return Optional.empty();
        }
        return takeDays().filter(days -> name.isEmpty() || terms.usually());
    }

    private Optional<Period> takeDays() {
        Term first = terms.peek();
        return terms.take(DateTerm.Ago.class)
                .map(ago -> ago.from(request.today()))
                .or(() -> terms.take(DateTerm.Weekday.class).map(day -> day.from(request.today())))
                .or(() -> takeFigures().map(typed -> Period.of(settle(typed, terms.since(first)))));
    }

    private Optional<TypedDay> takeFigures() {
        return terms.take(DateTerm.Figures.class)
                .map(DateTerm.Figures::day)
                .or(() -> terms.attempt(this::takeTwoFigures))
                .or(() -> terms.attempt(this::takeDayAndMonth));
    }

    /** {@code 25/3}, but no part of {@code 20/10/5/0}. */
    private Optional<TypedDay> takeTwoFigures() {
        Term slash = terms.peek(1);
        if (!slash.is(Common.SLASH)
                || !terms.peek().touches(slash)
                || !slash.touches(terms.peek(2))
                || terms.peek(3).is(Common.SLASH)) {
            return Optional.empty();
        }
        return takeFigure().flatMap(one -> {
            terms.take();
            return takeFigure().map(other -> new TypedDay(latest(other, one), latest(one, other)));
        });
    }

    private Optional<TypedDay> takeDayAndMonth() {
        // The 9 of "Dario 9 March 1" is his score.
        Optional<Integer> before = isFigure(terms.peek(2)) ? Optional.empty() : takeFigure();
        return terms.take(DateTerm.MonthName.class)
                .flatMap(name -> before.or(this::takeFigure).map(day -> {
                    int month = name.month().getValue();
                    Optional<Integer> year = terms.attempt(() -> {
                        terms.take(Common.COMMA);
                        return takeYear();
                    });
                    return TypedDay.plain(year.isPresent() ? day(year.get(), month, day) : latest(month, day));
                }));
    }

    private Optional<Period> takeMonth() {
        return terms.take(DateTerm.MonthName.class).map(name -> {
            LocalDate first = latest(name.month().getValue(), 1).orElseThrow();
            return Period.of(YearMonth.of(takeYear().orElse(first.getYear()), name.month()));
        });
    }

    private Optional<Integer> takeYear() {
        return YEAR.matcher(terms.peek().word().text()).matches()
                ? Optional.of(Integer.valueOf(terms.take().word().text()))
                : Optional.empty();
    }

    /** A figure with a sign is no day. */
    private Optional<Integer> takeFigure() {
        Term before = terms.previous();
        boolean isSigned = (before.is(Common.MINUS) || before.is(Common.PLUS)) && before.touches(terms.peek());
        if (isSigned || !isFigure(terms.peek())) {
            return Optional.empty();
        }
        Term figure = terms.take();
        return Optional.of(figure.as(DateTerm.Ordinal.class)
                .map(DateTerm.Ordinal::day)
                .orElseGet(() -> Integer.valueOf(figure.word().text())));
    }

    private static boolean isFigure(Term term) {
        return term.is(DateTerm.Ordinal.class)
                || (term.is(Common.DIGITS) && term.word().length() <= 2);
    }

    /** The calendar's date counts here, and not the evening's: after midnight, its figures are no day of last year. */
    private Optional<LocalDate> latest(int month, int day) {
        LocalDate now = request.now().toLocalDate();
        return IntStream.rangeClosed(0, YEARS_BACK)
                .boxed()
                .flatMap(back -> day(now.getYear() - back, month, day).stream())
                .filter(found -> !found.isAfter(now))
                .findFirst();
    }

    private static Optional<LocalDate> day(int year, int month, int day) {
        try {
            return Optional.of(LocalDate.of(year, month, day));
        } catch (DateTimeException noDay) {
            return Optional.empty();
        }
    }

    /** Italians put the day first. Those who write English may not. */
    private LocalDate settle(TypedDay typed, Word word) {
        List<LocalDate> days = typed.readings();
        if (days.isEmpty()) {
            throw refusal(CommonError.BAD_OPTION, "day.impossible", word).toException();
        }
        if (days.size() > 1 && request.language() != Language.IT) {
            throw refusal(CommonError.AMBIGUOUS, "day.ambiguous", word)
                    .withRepairs(() -> days.stream()
                            .map(day -> Fix.choice(
                                    inWords(day),
                                    Fix.replacing(word, day.toString()).line()))
                            .toList())
                    .toException();
        }
        return days.get(0);
    }

    /** {@code 1 March 2026}, which is read back as it is printed. */
    public static Text inWords(LocalDate day) {
        return language -> Text.of(day.format(DateTimeFormatter.ofPattern("d MMMM uuuu", language.locale())))
                .spans(language);
    }

    private static Refusal refusal(CommonError code, String key, Word word) {
        return Refusal.of(code, word.position(), WORDS.say(key, word.quoted()));
    }
}
