package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.tournament.format.Competition;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import dev.arbitro.game.mahjong.table.log.Table;
import java.util.List;

/** Mahjong's side of {@code /tournament}. */
public record MahjongFormat(GameKind<Table> games) implements Format<Table> {

    @Override
    public String id() {
        return "mahjong";
    }

    @Override
    public Bundle words() {
        return WORDS;
    }

    @Override
    public String example() {
        return "start Anna Bruno Carla Dario Elena Fabio Gino Ilaria rounds:3";
    }

    @Override
    public List<Verb> verbs() {
        return List.of(RoundVerb.values());
    }

    @Override
    public Vocabulary vocabulary() {
        return RoundWords.VOCABULARY;
    }

    @Override
    public Fields opening(Input start, Request request) {
        return new RoundsOpening(start, request).read();
    }

    @Override
    public Competition read(Tournament tournament, LinkedGames linked) {
        return new MahjongContest(new Rounds(tournament, linked, number -> linked.played(games, number)));
    }

    @Override
    public void requireUnplayed(Table table) {
        if (!table.isDiscarded() && (table.isFinished() || table.standing().size() > 1)) {
            throw Refusal.of(
                            CommonError.CONTRADICTION,
                            0,
                            WORDS.say("round.played", table.setup().name(0)))
                    .withExample(games.line("history " + table.reference()))
                    .toException();
        }
    }
}
