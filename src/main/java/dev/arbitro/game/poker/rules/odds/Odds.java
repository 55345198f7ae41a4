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
        return (double) chance.shares() / (boards * Chance.POT);
    }
}
