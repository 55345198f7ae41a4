package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Game;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /standings}: the season, over the chat's finished games. */
public final class StandingsCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "standings",
            "filter",
            WORDS,
            List.of("riichi since:2026-01-01", "sanma 2026", ""),
            Usage.Trait.WORKS_BARE,
            Usage.Trait.KEEPS_SCORE,
            Usage.Trait.HEAVY);

    private static final List<String> TASKS = List.of("export", "merge", "remove", "forget");

    private final List<League> leagues;

    public StandingsCommand(List<Game> games) {
        this.leagues = games.stream().flatMap(game -> game.leagues().stream()).toList();
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Request.Caller caller = request.requireCaller();
        StandingsQuery query = StandingsQuery.read(input, leagues);
        GameLog log = caller.log();
        AdminTasks admin = new AdminTasks(request, log.head(), query);
        if (log.hasApplied(caller.source())) {
            return Notice.alreadyDone();
        }
        return switch (query.task()) {
            case SHOW -> show(query, Scores.seenBy(request));
            case EXPORT -> {
                query.requireNoOperands();
                yield new CsvExport(Scores.seenBy(request), query, request.language());
            }
            case MERGE -> admin.merge();
            case REMOVE -> admin.remove();
            case FORGET -> admin.forget();
        };
    }

    private Ruling show(StandingsQuery query, Scores scores) {
        List<LeagueTable> tables = query.leagues().stream()
                .map(league -> LeagueTable.read(scores, league, query.period()))
                .toList();
        List<Word> name = query.operands();
        if (name.isEmpty()) {
            return new StandingsRuling(query, tables, scores);
        }
        return new PlayerRuling(
                query,
                KnownPlayers.in(tables).require(name.get(0).through(name.get(name.size() - 1)), ownWords()),
                tables);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return change.matches(AdminTasks.FORGET_BUTTON + "\\d{1,18}")
                ? Optional.of("forget confirm:" + change.substring(AdminTasks.FORGET_BUTTON.length()))
                : Optional.empty();
    }

    /** The fixed progress spares the store a reading of every game at each keystroke. */
    @Override
    public Hints hints(Input input, Request request) {
        return Hints.words(Optional.of(WORDS.say("hint")), ownWords());
    }

    private List<String> ownWords() {
        return Stream.concat(leagues.stream().map(League::id), TASKS.stream()).toList();
    }
}
