package dev.arbitro.game.standings.reading;

import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.standings.tally.Listing;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that a {@code /standings} text says.
 *
 * @param leagues all of them, unless the text chose
 * @param players one for a record, two for {@code vs}
 * @param number a game's, or the stamp that a confirmation holds for
 * @param name that of a season which is to start, or empty
 */
public record StandingsQuery(
        Task task,
        List<League> leagues,
        boolean namesLeague,
        When when,
        Listing ranking,
        int page,
        List<Participant> players,
        Optional<Long> number,
        boolean isConfirmed,
        String name) {

    /** What a text may say besides its task. */
    enum Part {
        LEAGUE,
        SINCE,
        PERIOD,
        RANKING,
        PAGE,
        PLAYER,
        NUMBER,
        CONFIRM
    }

    /** Each has the parts that it can use. */
    public enum Task {
        TABLE(Part.LEAGUE, Part.SINCE, Part.PERIOD, Part.RANKING, Part.PAGE),
        RECORD(Part.LEAGUE, Part.SINCE, Part.PERIOD, Part.PLAYER),
        VERSUS(Part.LEAGUE, Part.SINCE, Part.PERIOD, Part.PLAYER),
        GAMES(Part.LEAGUE, Part.SINCE, Part.PERIOD, Part.PAGE),
        LAST_GAME(Part.LEAGUE, Part.SINCE, Part.PERIOD),
        GAME(Part.LEAGUE, Part.SINCE, Part.PERIOD, Part.NUMBER),
        EXPORT(Part.LEAGUE, Part.SINCE, Part.PERIOD),
        SEASONS,
        START_SEASON(Part.SINCE),
        END_SEASON,
        REMOVE(Part.LEAGUE, Part.SINCE, Part.PERIOD, Part.NUMBER),
        UNDO_IMPORT(Part.NUMBER),
        FORGET(Part.CONFIRM);

        @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
        private final Set<Part> parts;

        Task(Part... parts) {
            this.parts = Set.of(parts);
        }

        boolean takes(Part part) {
            return parts.contains(part);
        }

        /** A running season does not hide a game that is asked for by its number. */
        boolean followsSeason() {
            return takes(Part.PERIOD) && !takes(Part.NUMBER);
        }

        boolean erases() {
            return this == REMOVE || this == UNDO_IMPORT || this == FORGET;
        }
    }
}
