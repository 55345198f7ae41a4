package dev.arbitro.core.tournament;

import static dev.arbitro.core.tournament.format.TournamentWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Post;
import dev.arbitro.core.Request;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Competition;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Tournaments, of which a place has one open. It serves one turn. */
record TournamentKind(List<Format<?>> formats, LinkedGames games, Request request) implements GameKind<Tournament> {

    TournamentKind(List<Format<?>> formats, Request request) {
        this(formats, new LinkedGames(request), request);
    }

    @Override
    public String command() {
        return Tournament.COMMAND;
    }

    @Override
    public Bundle words() {
        return WORDS;
    }

    @Override
    public Tournament read(int number, Entries log) {
        return new Tournament(number, log, formats, games);
    }

    Optional<Tournament> latest() {
        return Tournament.latestIn(request.requireCaller().log()).map(game -> read(game.number(), game.entries()));
    }

    @Override
    public TournamentBoard board(Tournament tournament) {
        return new TournamentBoard(this, tournament, request);
    }

    @Override
    public Function<Line, String> replayer(Tournament before) {
        List<LogEntry> rows = new ArrayList<>();
        LogEntry first = before.log().get(0);
        before.standing().forEach(line -> rows.add(first.saying(line.text())));
        return line -> {
            Verb verb = before.orderOf(line.text()).verb();
            if (rows.isEmpty() != (verb == CommonVerb.START)) {
                throw refusal(CommonError.CONTRADICTION, "replay.start").toException();
            }
            String entry =
                    rows.isEmpty() ? line.text() : replayed(read(before.number(), Entries.of(rows)), verb, line.text());
            rows.add(first.saying(entry));
            return entry;
        };
    }

    private String replayed(Tournament before, Verb verb, String entry) {
        if (verb == CommonVerb.CLOCK || verb == CommonVerb.CANCEL || verb == CommonVerb.END) {
            return entry;
        }
        if (!before.isOpen()) {
            throw refusal(CommonError.CONTRADICTION, "replay.over").toException();
        }
        return before.contest().replayed(entry);
    }

    @Override
    public String cancelEntry(Tournament tournament) {
        return KeptGame.CANCEL;
    }

    @Override
    public void requireRoom(Optional<Tournament> stored, Tournament after, GameFinder<Tournament> finder) {
        latest().filter(other -> other.number() != after.number() && other.isOpen())
                .ifPresent(other -> {
                    throw refusal(CommonError.CONTRADICTION, "limit.open", other.number())
                            .withExample(line("show"))
                            .toException();
                });
    }

    @Override
    public List<Post> posts(Tournament tournament) {
        return (tournament.isOpen() ? tournament.contest().alarms() : List.<Competition.Alarm>of())
                .stream()
                        .map(alarm ->
                                new Post(alarm.due(), () -> board(tournament).post(alarm.text())))
                        .toList();
    }
}
