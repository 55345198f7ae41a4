package dev.arbitro.game.poker.rules.odds;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The outcome of every board that can still come.
 *
 * @param chances one for each hand of the deal, in order
 */
public record Odds(long boards, List<Chance> chances) {
    public static Odds of(Deal deal) {
        return new BoardCounter(deal).count();
    }

    /** A player's mean share of the pot, from 0 to 1. */
    public double equity(Chance chance) {
        return (double) chance.shares() / allShares();
    }

    /** What all the players' shares add up to. */
    public long allShares() {
        return boards * Chance.POT;
    }

    /** The odds over both sets of boards. */
    Odds plus(Odds other) {
        return new Odds(
                boards + other.boards,
                IntStream.range(0, chances.size())
                        .mapToObj(seat -> chances.get(seat).plus(other.chances.get(seat)))
                        .toList());
    }

    Odds times(int copies) {
        return new Odds(
                boards * copies,
                chances.stream().map(chance -> chance.times(copies)).toList());
    }

    /** Whether nobody has more equity. */
    public boolean isFavourite(Chance chance) {
        return chances.stream().noneMatch(other -> other.shares() > chance.shares());
    }
}
