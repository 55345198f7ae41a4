package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.Json;
import dev.arbitro.core.Place;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.tally.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One finished game's results.
 *
 * @param keeper the command that has its history, if it was kept in this place
 */
record OneGameRuling(FinishedGame game, Optional<String> keeper) implements Ruling {

    /** Followed by the keeper. */
    static final String HISTORY_BUTTON = "history:";

    /** The game with the query's number, or else the latest. */
    static OneGameRuling of(StandingsQuery query, Scores scores, Place place) {
        FinishedGame game = query.number()
                .map(Math::toIntExact)
                .or(() ->
                        FinishedGame.latest(1, query.leagues(), scores).stream().findAny())
                .flatMap(number -> FinishedGame.numbered(number, query.leagues(), scores))
                .orElseThrow(() -> refusal(ScoreError.NOTHING_OPEN, 0, "game.none")
                        .withExample("/standings games all")
                        .toException());
        return new OneGameRuling(
                game,
                scores.log()
                        .game(game.number())
                        .filter(kept -> kept.channel().equals(place.channel()))
                        .map(LoggedGame::kind));
    }

    @Override
    public Reply reply() {
        List<Action> buttons = new ArrayList<>(List.of(button("games", "games")));
        keeper.ifPresent(command -> buttons.add(button("history", HISTORY_BUTTON + command)));
        boolean showsPoints = !game.league().isForMoney() && FinalScore.havePoints(game.scores());
        return Reply.titled(game.line())
                .section(
                        game.league().title(),
                        game.scores().stream()
                                .map(score -> WORDS.say(
                                        showsPoints ? "game.place.points" : "game.place",
                                        (int) score.place(),
                                        score.player().shown(),
                                        game.signed(score),
                                        score.points()))
                                .toList())
                .commandLine("/standings game:" + game.number())
                .actions(buttons)
                .build();
    }

    @Override
    public void writeFields(Json json) {
        game.writeTo(json);
    }
}
