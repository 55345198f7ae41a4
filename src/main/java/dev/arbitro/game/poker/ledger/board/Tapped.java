package dev.arbitro.game.poker.ledger.board;

import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.rules.Money;

/** The entry that a path of taps ends in. */
public sealed interface Tapped {

    record Move(Movement movement) implements Tapped {}

    /** A buy-in for whoever pressed. */
    record Join(Money amount) implements Tapped {}

    record End(boolean spreads) implements Tapped {}
}
