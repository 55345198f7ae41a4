package dev.arbitro.core.log;

import java.time.LocalDate;
import java.util.List;

/**
 * What one player takes from one finished game into the standings.
 *
 * @param league the id of its {@link League}
 * @param amount in thousandths, so that sums are exact
 * @param place from 1; players who share places each have their mean
 * @param points the score at the table; in a game for money, the cash-out in thousandths
 * @param buyIn in thousandths
 * @param currency the sign that the players typed, or empty
 */
public record FinalScore(
        String league,
        LocalDate day,
        int game,
        Participant player,
        long amount,
        double place,
        long points,
        long buyIn,
        String currency) {

    /** For a game that is not played for money. */
    public FinalScore(
            String league, LocalDate day, int game, Participant player, long amount, double place, long points) {
        this(league, day, game, player, amount, place, points, 0, "");
    }

    public FinalScore of(Participant other) {
        return new FinalScore(league, day, game, other, amount, place, points, buyIn, currency);
    }

    /** A game that was recorded by its results alone has 0 for each score, with which nobody could have lost. */
    public static boolean havePoints(List<FinalScore> game) {
        return game.stream().anyMatch(score -> score.points != 0)
                || game.stream().allMatch(score -> score.amount >= 0);
    }
}
