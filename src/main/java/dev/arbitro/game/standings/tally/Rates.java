package dev.arbitro.game.standings.tally;

import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LeagueScores;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How often things happened to a player, in the games that were kept hand by hand.
 *
 * @param events as in {@link League.Hands}
 */
public record Rates(int games, int hands, Map<String, Integer> events) {

    /** Each game's log is read, so only so many of the latest are. */
    private static final int MAX_GAMES = 1000;

    /** The results are the earliest first. */
    public static Rates of(List<LeagueScores.Result> results, League league, GameLog log) {
        int games = 0;
        int hands = 0;
        Map<String, Integer> events = new LinkedHashMap<>();
        int counted = league.counter() == League.HandCounter.NONE ? 0 : Math.min(MAX_GAMES, results.size());
        for (LeagueScores.Result result : results.subList(results.size() - counted, results.size())) {
            Optional<League.Hands> own =
                    log.game(result.game()).map(game -> league.counter().count(game, result.seat()));
            if (own.isPresent() && own.get().count() > 0) {
                games++;
                hands += own.get().count();
                own.get().events().forEach((event, times) -> events.merge(event, times, Integer::sum));
            }
        }
        return new Rates(games, hands, events);
    }

    /** From 0 to 1. */
    public double of(String event) {
        return (double) events.getOrDefault(event, 0) / hands;
    }
}
