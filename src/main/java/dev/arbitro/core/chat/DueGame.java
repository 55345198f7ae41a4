package dev.arbitro.core.chat;

import dev.arbitro.core.Post;
import dev.arbitro.core.Request;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.store.DuePost;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a game that has a post due comes to.
 *
 * @param post the latest that is due; none if the game has changed its mind, or it is a day late
 * @param time that post's, or else the present
 * @param next when the game posts after that
 */
public record DueGame(Optional<Response> post, Instant time, Optional<Instant> next) {

    static DueGame of(DuePost due, Referee referee, Request request) {
        Instant now = request.requireCaller().time();
        List<Post> posts = request.requireCaller()
                .log()
                .game(due.game())
                .filter(LoggedGame::isOpen)
                .flatMap(game -> referee.find(game.kind()).map(command -> command.posts(game, request)))
                .orElse(List.of());
        Optional<Post> latest = posts.stream()
                .filter(post ->
                        post.due().isAfter(due.postedUntil()) && !post.due().isAfter(now))
                .filter(post -> now.isBefore(post.due().plus(Post.LIFETIME)))
                .max(Comparator.comparing(Post::due));
        return new DueGame(
                latest.map(post ->
                        Response.of(Response.Kind.RULING, "", post.reply().get(), request.language())),
                latest.map(Post::due).orElse(now),
                posts.stream().map(Post::due).filter(now::isBefore).min(Comparator.naturalOrder()));
    }
}
