package dev.arbitro.core.log;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A read-only view of one chat's games, from one place in it. Nothing is read until it is asked for. If the store is
 * down a method throws the refusal that says so, and so an empty answer always means that there is nothing.
 *
 * <p>A command that may change the log reads {@link #head} before anything else.
 */
public interface GameLog {
    int MAX_GAMES = 200_000;
    int MAX_OPEN_GAMES = 100;

    /** A game with so many is full, and takes only what winds it up. */
    int MAX_ENTRIES = 1000;

    /** How many further entries that may take. */
    int SPARE_ENTRIES = 1000;

    /** Begins the source of an imported entry. */
    String IMPORTED = "import/";

    LogHead head();

    /** Whether this message or press has lately changed something. */
    boolean hasApplied(String source);

    /** A game of any place in the chat. */
    Optional<LoggedGame> game(int number);

    Optional<LoggedGame> withEntryFromSource(String source);

    Optional<LoggedGame> withEntryFromMessage(long message);

    /** This place's open games, oldest first. Their entries may be {@link Entries#deferred}. */
    List<LoggedGame> open(String kind);

    /** This place's games that are no longer open, the one that changed last first. Likewise. */
    List<LoggedGame> closed(String kind, int limit);

    /** The game of this place in which the user last made an entry. */
    Optional<LoggedGame> lastUsedBy(String kind, String user);

    /** The numbers of the chat's games that this user did not open. */
    Set<Integer> openedByOthers(String user);

    /** Those of the chat's open and finished games, and those who were given a name. */
    WhoIsWho players();

    /** The players of this place's open games. */
    List<Participant> seated();

    /** The games of the latest import that still has any. */
    Optional<GameRange> lastImport();

    /** The earliest first. */
    List<Season> seasons();

    /** The numbers of the open and finished games that have this stored id. */
    List<Integer> gamesOf(String playerId);

    LeagueScores scores(String league, Period period, Reach reach);
}
