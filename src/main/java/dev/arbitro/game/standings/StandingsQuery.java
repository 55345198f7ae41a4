package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * All that a {@code /standings} text says.
 *
 * @param filters the words that chose the leagues and the period
 * @param operands the words that are left: names, or a game's number
 */
record StandingsQuery(Task task, List<League> leagues, Period period, List<Word> filters, List<Word> operands) {
    private static final Pattern YEAR = Pattern.compile("(19|2\\d)\\d\\d");

    enum Task {
        SHOW,
        EXPORT,
        MERGE,
        REMOVE,
        FORGET;

        /** Whether a figure after it is its own, and not a year. */
        boolean takesNumber() {
            return this == REMOVE || this == FORGET;
        }
    }

    static StandingsQuery read(Input input, List<League> known) {
        Once<Task> task = new Once<>();
        Once<League> league = new Once<>();
        Once<LocalDate> first = new Once<>();
        Once<LocalDate> last = new Once<>();
        List<Word> operands = new ArrayList<>();
        Deque<Word> words = new ArrayDeque<>(wordsOf(input));
        while (!words.isEmpty()) {
            Word word = words.remove();
            Optional<Task> named = Stream.of(Task.values())
                    .filter(one -> StandingsWords.means(Ids.of(one), word.lower()))
                    .findAny();
            Optional<League> chosen =
                    known.stream().filter(one -> one.id().equals(word.lower())).findAny();
            boolean isSince = StandingsWords.means("since", word.lower());
            if (named.isPresent()) {
                requireSame(task, named.get(), word);
            } else if (chosen.isPresent()) {
                league.set(chosen.get(), word);
            } else if (isSince || StandingsWords.means("until", word.lower())) {
                Word value = words.isEmpty() ? new Word(input.text(), input.end(), input.end()) : words.remove();
                Period period = periodIn(word, value);
                (isSince ? first : last).set(isSince ? period.first() : period.last(), word.through(value));
            } else if (YEAR.matcher(word.text()).matches()
                    && task.get().filter(Task::takesNumber).isEmpty()) {
                first.set(periodIn(word, word).first(), word);
                last.set(periodIn(word, word).last(), word);
            } else {
                operands.add(word);
            }
        }
        Period period =
                new Period(first.get().orElse(Period.ALWAYS.first()), last.get().orElse(Period.ALWAYS.last()));
        if (period.first().isAfter(period.last())) {
            throw contradiction(first.word().orElseThrow(), last.word().orElseThrow());
        }
        List<Word> filters = Stream.of(league.word(), first.word(), last.word())
                .flatMap(Optional::stream)
                .toList();
        return new StandingsQuery(
                task.get().orElse(Task.SHOW), league.get().map(List::of).orElse(known), period, filters, operands);
    }

    private static void requireSame(Once<Task> task, Task named, Word word) {
        if (task.get().filter(other -> other != named).isPresent()) {
            throw contradiction(task.word().orElseThrow(), word);
        }
        task.set(named, word);
    }

    /** With no repair: a button that drops a word could delete what nobody asked to. */
    private static RefusalException contradiction(Word earlier, Word later) {
        return Refusal.of(
                        CommonError.CONTRADICTION,
                        later.position(),
                        Options.contradiction(earlier, later).reason())
                .toException();
    }

    private static List<Word> wordsOf(Input input) {
        return Pattern.compile("[^ :,]+")
                .matcher(input.text())
                .results()
                .map(word -> new Word(input.text(), word.start(), word.end()))
                .toList();
    }

    /** A whole year, or one day. */
    private static Period periodIn(Word key, Word value) {
        if (YEAR.matcher(value.text()).matches()) {
            int year = Integer.parseInt(value.text());
            return new Period(LocalDate.of(year, 1, 1), LocalDate.of(year, 12, 31));
        }
        return Period.dayIn(value.text())
                .map(day -> new Period(day, day))
                .orElseThrow(() -> Options.badValue(key.lower(), value, WORDS.say("expected.day"))
                        .toException());
    }

    /** Refuses any words that are left. */
    void requireNoOperands() {
        if (!operands.isEmpty()) {
            throw Options.unknown(operands.get(0))
                    .withRepair(() -> Fix.dropping(operands.get(0)))
                    .toException();
        }
    }

    /** Empty for all time. */
    Optional<Text> periodInWords() {
        boolean hasFirst = !period.first().equals(Period.ALWAYS.first());
        boolean hasLast = !period.last().equals(Period.ALWAYS.last());
        String key = hasFirst && hasLast ? "period.both" : hasFirst ? "period.since" : "period.until";
        return hasFirst || hasLast
                ? Optional.of(
                        WORDS.say(key, period.first().toString(), period.last().toString()))
                : Optional.empty();
    }
}
