package dev.arbitro.game.standings.tally;

import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import java.util.List;

/**
 * One player's line in a table.
 *
 * @param parts one for each id and sign that their games were stored under
 */
public record Standing(Participant player, int games, long total, double averagePlace, List<LeagueScores.Total> parts) {

    static Standing of(Participant player, List<LeagueScores.Total> parts) {
        int games = parts.stream().mapToInt(LeagueScores.Total::games).sum();
        return new Standing(
                player,
                games,
                parts.stream().mapToLong(LeagueScores.Total::amount).sum(),
                parts.stream().mapToDouble(LeagueScores.Total::places).sum() / games,
                parts);
    }

    public long points() {
        return parts.stream().mapToLong(LeagueScores.Total::points).sum();
    }

    double average() {
        return (double) total / games;
    }
}
