package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Money;

/** Chips that go to a player. */
public record Award(Player player, Money chips) {

    /** Its chips if they go to this player, and otherwise none. */
    Money chipsOf(Player other) {
        return player.equals(other) ? chips : Money.ZERO;
    }
}
