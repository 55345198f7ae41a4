package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;

/** One buy-in or one cash-out. */
public record Movement(Direction direction, Participant player, Money amount) {

    /** The ids are stored in entries. */
    public enum Direction {
        BUYIN,
        CASHOUT
    }

    public boolean isBuyIn() {
        return direction == Direction.BUYIN;
    }
}
