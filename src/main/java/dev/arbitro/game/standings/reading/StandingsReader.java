package dev.arbitro.game.standings.reading;

import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.DateLexer;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.reading.StandingsQuery.Part;
import dev.arbitro.game.standings.reading.StandingsQuery.Task;
import dev.arbitro.game.standings.tally.Listing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a {@code /standings} text with the chat's players and seasons, and checks that its parts go together. */
public final class StandingsReader {

    private static final Pattern SEASON_NAME =
            Pattern.compile("[\\p{L}\\d]([\\p{L}\\p{M}\\d '/.-]{0,30}[\\p{L}\\p{M}\\d])?");

    private final List<League> leagues;
    private final List<Season> seasons;
    private final Request request;
    private final Scanner scanner;
    private final NameFinder names;

    public StandingsReader(List<League> leagues, List<Season> seasons, Request request) {
        this.leagues = leagues;
        this.seasons = seasons;
        this.request = request;
        this.scanner = new Scanner(Listed.lexer(leagues, seasons), StandingsWord.VOCABULARY, DateLexer.PERIODS);
        this.names = new NameFinder(request, request.players().all());
    }

    public StandingsQuery read(Input input) {
        Reader<StandingsParts> reader = Reader.of(scanner, names, terms -> new StandingsParts(terms, seasons, request));
        try {
            return reader.read(input, this::check);
        } catch (RefusalException refused) {
            Refusal refusal = refused.refusal();
            // No button may erase anything by dropping a word.
            throw reader.sketch(input).parts().task.get().filter(Task::erases).isPresent()
                    ? Refusal.of(refusal.code(), refusal.position(), refusal.reason())
                            .withExample("/help standings")
                            .toException()
                    : refused;
        }
    }

    private StandingsQuery check(StandingsParts parts) {
        Task task = parts.task.get().orElseGet(() -> impliedBy(parts));
        for (StandingsParts.Said said : parts.said) {
            if (!task.takes(said.part())) {
                throw refusal(
                                CommonError.BAD_OPTION,
                                said.word().position(),
                                task == Task.FORGET ? "forget.whole" : "unusable",
                                said.word().quoted())
                        .withRepair(() -> Fix.dropping(said.word()))
                        .toException();
            }
        }
        List<Participant> players = parts.players.stream().map(this::player).toList();
        if (task.takes(Part.PLAYER) && players.stream().distinct().count() != (task == Task.VERSUS ? 2 : 1)) {
            throw refusal(ScoreError.PLAYER_COUNT, CommandLine.MAX_TEXT_LENGTH, "versus.names")
                    .toException();
        }
        Listing saved = Listing.of(request.settings());
        return new StandingsQuery(
                task,
                parts.league.get().map(List::of).orElse(leagues).stream()
                        .filter(league -> league.isForMoney() || !parts.saysNight)
                        .toList(),
                parts.league.get().isPresent(),
                when(parts, task),
                new Listing(
                        parts.min.get().orElse(saved.minGames()),
                        parts.order.get().orElse(saved.order())),
                parts.page.get().orElse(1),
                players.stream().distinct().toList(),
                number(parts, task),
                parts.isConfirmed,
                parts.seasonName.map(this::seasonName).orElse(""));
    }

    private static Task impliedBy(StandingsParts parts) {
        if (!parts.players.isEmpty()) {
            return parts.players.size() == 1 ? Task.RECORD : Task.VERSUS;
        }
        return parts.numbers.isEmpty() ? Task.TABLE : Task.GAME;
    }

    private Participant player(Term term) {
        Optional<Participant> named = term.as(Name.class).map(Name::player);
        return named.or(() -> term.is(Common.ME) ? ChatPlayers.sender(List.of(), request) : Optional.empty())
                .flatMap(player -> request.players()
                        .withId(player.id())
                        .or(() -> request.players().called(player.name()).filter(namesake -> named.isEmpty())))
                .orElseThrow(() -> unknown(term, named).toException());
    }

    private Refusal unknown(Term term, Optional<Participant> named) {
        if (term.is(Common.ME)) {
            return refusal(ScoreError.BAD_PLAYER, term.position(), "me.unknown").withExample("/players");
        }
        Text shown = named.map(Participant::shown).orElse(term.word().quoted());
        return refusal(ScoreError.BAD_PLAYER, term.position(), "word.unknown", shown)
                .withRepairs(() -> repairs(term.word()));
    }

    private List<Fix> repairs(Word word) {
        Stream<String> ids = leagues.stream().map(League::id).filter(id -> Spelling.isSlipFor(word.text(), id));
        Stream<String> near = Stream.of(
                        names.namesNear(word.text()),
                        ids,
                        DateLexer.namesNear(word.text()),
                        scanner.wordsNear(word.text()))
                .flatMap(Function.identity())
                .filter(meant -> StandingsWord.VOCABULARY.meaningsOf(meant).stream()
                        .noneMatch(
                                Set.of(StandingsWord.REMOVE, StandingsWord.UNDO_IMPORT, StandingsWord.FORGET)
                                        ::contains));
        return Stream.concat(near.map(meant -> Fix.replacing(word, meant)), Stream.of(Fix.dropping(word)))
                .toList();
    }

    private When when(StandingsParts parts, Task task) {
        Optional<Word> bound = parts.since.word().or(parts.until::word);
        if (bound.isEmpty()) {
            return parts.when
                    .get()
                    .or(() -> seasons.stream()
                            .filter(season -> season.isRunning() && task.followsSeason())
                            .findFirst()
                            .map(When::of))
                    .orElse(When.ALWAYS);
        }
        // "march to may" has no "since", and "2026 since march" says the year twice.
        Period within = parts.when.get().map(When::period).orElse(Period.ALWAYS);
        Period period = new Period(
                parts.since.get().orElse(within.first()), parts.until.get().orElse(within.last()));
        if (period.first().isAfter(period.last())) {
            Word later = parts.until.word().or(parts.when::word).orElseThrow();
            throw Options.contradiction(parts.since.word().or(parts.when::word).orElseThrow(), later)
                    .toException();
        }
        if (parts.when.get().flatMap(When::season).isPresent()
                || (parts.since.get().isPresent() && !within.contains(period.first()))) {
            throw Options.contradiction(parts.when.word().orElseThrow(), bound.get())
                    .toException();
        }
        return new When(period, Optional.empty());
    }

    private static Optional<Long> number(StandingsParts parts, Task task) {
        if (parts.numbers.size() > 1) {
            throw Options.unknown(parts.numbers.get(1)).toException();
        }
        return parts.numbers.stream()
                .findAny()
                .map(word -> task == Task.FORGET && word.text().matches("\\d{1,18}")
                        ? Long.parseLong(word.text())
                        : Options.number("game", word, 1, Integer.MAX_VALUE));
    }

    /** It must be read back as this season, so it is no word of the command, no player and no other season. */
    private String seasonName(Word typed) {
        String name = typed.text().replace('"', ' ').strip();
        List<Term> terms = scanner.scan(Input.of(name));
        boolean isTaken = terms.size() == 1
                && (terms.get(0).is(StandingsWord.class) || terms.get(0).is(Listed.class));
        if (!SEASON_NAME.matcher(name).matches()
                || isTaken
                || request.players().called(name).isPresent()) {
            throw refusal(CommonError.BAD_OPTION, typed.position(), "season.unusable", typed.quoted())
                    .withExample("/standings season")
                    .toException();
        }
        return name;
    }
}
