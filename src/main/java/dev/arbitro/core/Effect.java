package dev.arbitro.core;

import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameRange;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.text.Language;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A change to stored state that a {@link Ruling} asks for. Autocomplete, previews and edits all run a command again, so
 * a command never writes: the chat commits its effect, once for each thing that a player did.
 */
public sealed interface Effect {
    /** Saves these settings, and leaves the chat's others as they are. */
    record SaveSettings(Settings changes) implements Effect {}

    /** A change to the chat's {@link GameLog}. If the log has changed since it was read, the command is run again. */
    sealed interface LogChange extends Effect {
        /** The revision that the command read. */
        long revision();
    }

    /**
     * Adds entries to a game, which begins with them if it has none.
     *
     * @param after how many entries it had
     * @param opening the number, from 1, of the entry that now opens it
     * @param seated its players, while it is open
     * @param scores all that the game now counts for in the standings
     * @param posts all that it now asks for, in place of any that it asked for before
     */
    record Append(
            long revision,
            String kind,
            int game,
            int after,
            List<LogEntry> entries,
            int opening,
            boolean isOpen,
            List<Participant> seated,
            List<FinalScore> scores,
            Optional<Posts> posts)
            implements LogChange {

        /** For a game that posts nothing. */
        public Append(
                long revision,
                String kind,
                int game,
                int after,
                List<LogEntry> entries,
                int opening,
                boolean isOpen,
                List<Participant> seated,
                List<FinalScore> scores) {
            this(revision, kind, game, after, entries, opening, isOpen, seated, scores, Optional.empty());
        }
    }

    /**
     * When a game's {@link Post}s are due.
     *
     * @param language holds unless the chat has chosen one
     */
    record Posts(List<Instant> times, Language language) {

        /** Empty if there are none, or the platform would refuse them. */
        public static Optional<Posts> of(List<Post> posts, Request request) {
            return posts.isEmpty()
                            || request.requireCaller().envelope().posting().isRefused()
                    ? Optional.empty()
                    : Optional.of(new Posts(posts.stream().map(Post::due).toList(), request.language()));
        }
    }

    /**
     * Adds entries to many games, each once, in one transaction. None of them becomes the one that the sender last used.
     *
     * @param games may make each as it is asked for, without reading the log, and may be gone through again
     */
    record AppendAll(long revision, Iterable<Append> games) implements LogChange {}

    /** A change that no {@code undo} takes back. It seals the chat's messages so far: see {@link LogHead#sealedMessage}. */
    sealed interface Irreversible extends LogChange {

        /** The number of the message that asks for it. */
        long message();
    }

    /** Saves these links, each in place of any that its name had. */
    record LinkPlayers(long revision, long message, List<WhoIsWho.Link> links) implements Irreversible {}

    /** Replaces all the chat's seasons. */
    record SaveSeasons(long revision, long message, List<Season> seasons) implements Irreversible {}

    record RemoveGame(long revision, long message, GameRange games) implements Irreversible {
        public RemoveGame(long revision, long message, int game) {
            this(revision, message, new GameRange(game, game));
        }
    }

    /** Erases the chat's games, settings and dialogues. */
    record ForgetChat(long revision, long message) implements Irreversible {}
}
