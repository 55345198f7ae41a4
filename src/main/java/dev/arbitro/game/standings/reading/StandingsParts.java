package dev.arbitro.game.standings.reading;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Setting;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.standings.reading.StandingsQuery.Part;
import dev.arbitro.game.standings.reading.StandingsQuery.Task;
import dev.arbitro.game.standings.tally.Listing;
import dev.arbitro.game.standings.wording.StandingsWords;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Groups a text's terms, in any order. It notes which words said what, so that a task can refuse those that it cannot use. */
final class StandingsParts {

    private static final Map<StandingsWord, Task> TASKS = Map.of(
            StandingsWord.EXPORT, Task.EXPORT,
            StandingsWord.REMOVE, Task.REMOVE,
            StandingsWord.UNDO_IMPORT, Task.UNDO_IMPORT,
            StandingsWord.FORGET, Task.FORGET,
            StandingsWord.GAMES, Task.GAMES,
            StandingsWord.NIGHTS, Task.GAMES,
            StandingsWord.LAST_GAME, Task.LAST_GAME,
            StandingsWord.VERSUS, Task.VERSUS);

    record Said(Part part, Word word) {}

    final Once<Task> task = new Once<>();
    final Once<League> league = new Once<>();
    final Once<When> when = new Once<>();
    final Once<LocalDate> since = new Once<>();
    final Once<LocalDate> until = new Once<>();
    final Once<Integer> min = new Once<>();
    final Once<Listing.Order> order = new Once<>();
    final Once<Integer> page = new Once<>();
    final List<Word> numbers = new ArrayList<>();
    final List<Term> players = new ArrayList<>();
    final List<Said> said = new ArrayList<>();
    Optional<Word> seasonName = Optional.empty();
    boolean saysNight;
    boolean isConfirmed;

    private final Terms terms;
    private final Dates dates;
    private final List<Season> seasons;

    StandingsParts(Terms terms, List<Season> seasons, Request request) {
        this.seasons = seasons;
        this.terms = terms;
        this.dates = new Dates(terms, request);
        terms.each(this::takeSeasonTask);
        terms.each(() -> {
            Term first = terms.peek();
            takePart().ifPresent(part -> said.add(new Said(part, terms.since(first))));
        });
    }

    /** All that follows {@code season start} is the name, up to any {@code since:}. */
    private void takeSeasonTask() {
        Term first = terms.peek();
        Term verb = first.is(StandingsWord.SEASON) ? terms.peek(1) : first;
        boolean starts = verb.is(StandingsWord.START);
        if ((first.is(StandingsWord.SEASON) || terms.peek(1).is(StandingsWord.SEASON))
                && (starts || verb.is(StandingsWord.END))) {
            terms.take();
            int end = terms.take().end();
            setTask(starts ? Task.START_SEASON : Task.END_SEASON, terms.since(first));
            int start = Math.min(end + 1, terms.input().end());
            while (starts
                    && terms.hasNext()
                    && !(terms.peek().isKey() && terms.peek().is(StandingsWord.class))
                    && !opensBound()) {
                seasonName = Optional.of(
                        new Word(terms.input().text(), start, terms.take().end()));
            }
        }
    }

    private Optional<Part> takePart() {
        Term term = terms.peek();
        if (term.is(Listed.class)) {
            return Optional.of(takeListed());
        }
        if (opensBound()) {
            return Optional.of(takeBound());
        }
        Optional<StandingsWord> keyword =
                term.as(StandingsWord.class).filter(word -> word != StandingsWord.SINCE && word != StandingsWord.UNTIL);
        if (keyword.isPresent()) {
            return takeKeyword(keyword.get());
        }
        if (term.is(Common.DIGITS) && task.get().equals(Optional.of(Task.REMOVE))) {
            numbers.add(terms.take().word());
            return Optional.of(Part.NUMBER);
        }
        // A player called April comes before the month, unless that has its day or year.
        boolean isKnown = term.as(Name.class).filter(Name::isKnown).isPresent();
        Optional<Period> period = isKnown && !terms.peek(1).is(Common.DIGITS) ? Optional.empty() : dates.takePeriod();
        if (period.isPresent()) {
            when.set(new When(period.get(), Optional.empty()), terms.since(term));
            return Optional.of(Part.PERIOD);
        }
        Optional<Listing.Order> by = isKnown
                ? Optional.empty()
                : Listing.BY.reader().apply(term.word().lower());
        if (by.isPresent()) {
            order.set(by.get(), terms.take().word());
            return Optional.of(Part.RANKING);
        }
        if (term.is(Name.class) || term.is(Common.ME)) {
            players.add(terms.take());
            return Optional.of(Part.PLAYER);
        }
        return Optional.empty();
    }

    private Part takeListed() {
        Term term = terms.take();
        term.as(Listed.OfLeague.class).ifPresent(named -> league.set(named.league(), term.word()));
        term.as(Listed.OfSeason.class).ifPresent(named -> when.set(When.of(named.season()), term.word()));
        return term.is(Listed.OfLeague.class) ? Part.LEAGUE : Part.PERIOD;
    }

    /** In {@code Al 2026} the Italian for "until" is a player, if the chat has one. In {@code dal 2025 al 2026} it is not. */
    private boolean opensBound() {
        Term term = terms.peek();
        boolean isPlayer = since.word().isEmpty()
                && term.as(Name.class).filter(Name::isKnown).isPresent();
        return (term.is(StandingsWord.SINCE) || term.is(StandingsWord.UNTIL))
                && (term.isKey() || (!isPlayer && Dates.opensPeriod(terms.peek(1))));
    }

    private Part takeBound() {
        Term key = terms.take();
        Period period = dates.takePeriod()
                .orElseThrow(
                        () -> Options.badValue(key.word().lower(), terms.take().word(), WORDS.say("expected.day"))
                                .toException());
        boolean isSince = key.is(StandingsWord.SINCE);
        (isSince ? since : until).set(isSince ? period.first() : period.last(), terms.since(key));
        return isSince ? Part.SINCE : Part.PERIOD;
    }

    private Optional<Part> takeKeyword(StandingsWord keyword) {
        if (keyword == StandingsWord.START || keyword == StandingsWord.END) {
            return Optional.empty();
        }
        Term key = terms.take();
        saysNight |= keyword == StandingsWord.NIGHT || keyword == StandingsWord.NIGHTS;
        switch (keyword) {
            case ALL_TIME -> {
                when.set(When.ALWAYS, key.word());
                return Optional.of(Part.PERIOD);
            }
            case THIS_SEASON, LAST_SEASON -> {
                Season latest = seasons.stream()
                        .filter(season -> season.isRunning() == (keyword == StandingsWord.THIS_SEASON))
                        .reduce((earlier, later) -> later)
                        .orElseThrow(() -> noSeason(key.word()));
                when.set(When.of(latest), key.word());
                return Optional.of(Part.PERIOD);
            }
            case MIN -> {
                min.set(valueOf(Listing.MIN), terms.since(key));
                terms.take(StandingsWord.GAMES);
                return Optional.of(Part.RANKING);
            }
            case BY -> {
                order.set(valueOf(Listing.BY), terms.since(key));
                return Optional.of(Part.RANKING);
            }
            case PAGE -> {
                page.set(Options.number("page", terms.take().word(), 1, 1000), terms.since(key));
                return Optional.of(Part.PAGE);
            }
            case PLAYER -> {
                if (!terms.hasNext()) {
                    throw StandingsWords.refusal(ScoreError.PLAYER_COUNT, key.end(), "players.one")
                            .toException();
                }
                players.add(terms.take());
                return Optional.of(Part.PLAYER);
            }
            case CONFIRM -> {
                isConfirmed = true;
                if (key.isKey()) {
                    numbers.add(terms.take().word());
                }
                return Optional.of(Part.CONFIRM);
            }
            case GAME, NIGHT -> {
                if (terms.peek().is(Common.DIGITS) || key.isKey()) {
                    numbers.add(terms.take().word());
                    return Optional.of(Part.NUMBER);
                }
            }
            case SEASON -> {
                if (!terms.peek().is(Listed.OfSeason.class)) {
                    if (terms.peek().is(Name.class)) {
                        throw noSeason(terms.take().word());
                    }
                    setTask(Task.SEASONS, key.word());
                }
            }
            default -> setTask(Objects.requireNonNull(TASKS.get(keyword)), key.word());
        }
        return Optional.empty();
    }

    private static RefusalException noSeason(Word name) {
        return StandingsWords.refusal(CommonError.BAD_OPTION, name.position(), "season.unknown", name.quoted())
                .withExample("/standings seasons")
                .toException();
    }

    private <T> T valueOf(Setting<T> setting) {
        Word value = terms.take().word();
        return setting.reader()
                .apply(value.lower())
                .orElseThrow(() -> Options.notAmong(setting.key(), value, setting.choices())
                        .toException());
    }

    /** Two tasks get no repair: a button that drops a word could delete what nobody asked to. */
    private void setTask(Task named, Word word) {
        if (task.get().filter(other -> other != named).isPresent()) {
            throw Refusal.of(
                            CommonError.CONTRADICTION,
                            word.position(),
                            Options.contradiction(task.word().orElseThrow(), word)
                                    .reason())
                    .toException();
        }
        task.set(named, word);
    }
}
