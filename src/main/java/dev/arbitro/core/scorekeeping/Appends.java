package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogHead;
import java.util.List;
import java.util.Optional;

/** Makes the effect that stores a game's new rows, if the chat and the place have room for the game. */
final class Appends {

    private Appends() {}

    static <G extends KeptGame<G>> Effect.Append of(
            GameKind<G> kind, Optional<G> stored, G after, LogHead head, Request request) {
        if (stored.isEmpty() && head.games() + after.number() - head.lastGame() > GameLog.MAX_GAMES) {
            throw Refusal.of(ScoreError.LIMIT_REACHED, 0, WORDS.say("limit.games", GameLog.MAX_GAMES))
                    .withExample("/standings export")
                    .toException();
        }
        if (after.isOpen()) {
            kind.requireRoom(stored, after, new GameFinder<>(kind, request.requireCaller()));
        }
        int kept = stored.map(game -> game.log().size()).orElse(0);
        return new Effect.Append(
                head.revision(),
                kind.command(),
                after.number(),
                kept,
                after.log().subList(kept, after.log().size()),
                after.heading().textRow(),
                after.isOpen(),
                after.isOpen() ? after.participants() : List.of(),
                after.finalScores(),
                Effect.Posts.of(after.isOpen() ? kind.posts(after) : List.of(), request));
    }
}
