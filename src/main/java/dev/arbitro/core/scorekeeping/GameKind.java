package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Post;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.text.Bundle;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a command that keeps score tells this package about its games. */
public interface GameKind<G extends KeptGame<G>> {
    /** The command's name, which is also the {@link LoggedGame#kind} of its games. */
    String command();

    /**
     * Has the sentences that say what the game is called: {@code game.unknown}, {@code game.closed}, {@code
     * rights.locked}, {@code rights.finished}, {@code limit.entries}, {@code history.title}, {@code tap.stale}, {@code
     * tap.gone}, {@code tap.moved-on} and {@code button.board}.
     */
    Bundle words();

    G read(int number, Entries log);

    Board board(G game);

    /**
     * Plays entries again after a mend. The function takes each in turn, and gives its new stored form, or refuses it with
     * the reason why it no longer fits.
     *
     * @param before the game as far as the first of them; it may have no entry
     */
    Function<Line, String> replayer(G before);

    /** The text of the entry that discards this game. Its verb is {@link KeptGame#CANCEL}. */
    String cancelEntry(G game);

    /**
     * Refuses a change that leaves a game open which the place's others leave no room for.
     *
     * @param stored the game before the change, unless it is new
     */
    void requireRoom(Optional<G> stored, G after, GameFinder<G> finder);

    /** All that an open game asks to have posted, in the past and to come. */
    default List<Post> posts(G game) {
        return List.of();
    }

    default String line(String text) {
        return "/" + command() + " " + text;
    }

    default Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, words().say(key, arguments));
    }
}
