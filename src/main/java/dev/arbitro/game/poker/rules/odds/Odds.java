package dev.arbitro.game.poker.rules.odds;

import java.util.List;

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

    /** Whether nobody has more equity. */
    public boolean isFavourite(Chance chance) {
        return chances.stream().noneMatch(other -> other.shares() > chance.shares());
    }
}
