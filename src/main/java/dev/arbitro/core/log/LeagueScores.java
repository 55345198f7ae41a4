package dev.arbitro.core.log;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** One league's scores over a period. The store adds them up, so nothing is kept that could go out of date. */
public interface LeagueScores {

    /**
     * What one stored id has in one currency.
     *
     * @param places their sum
     * @param firstSeats over all the totals, these count the games
     * @param latest is higher for a later game
     */
    record Total(
            String playerId,
            String currency,
            int games,
            long amount,
            double places,
            long points,
            int firstSeats,
            long latest) {}

    /** One of the games in a total. The day is counted from 1970. */
    record Result(int day, int game, int seat, long amount, double place) {

        public static final Comparator<Result> IN_ORDER =
                Comparator.comparingInt(Result::day).thenComparingInt(Result::game);
    }

    List<Total> totals();

    List<Result> resultsIn(Total total);

    /** The sum for each day, with 0 for its game, seat and place. */
    List<Result> daysIn(Total total);

    /** Streams each game's scores by seat, in the order of the days and then of the games. */
    void forEachGame(Consumer<List<FinalScore>> action);

    /** The first seat of each of the latest games, the latest first. */
    List<FinalScore> latest(int games);

    /** By seat; none if the game is not among these. */
    List<FinalScore> ofGame(int number);
}
