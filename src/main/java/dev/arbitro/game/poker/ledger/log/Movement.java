package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Set;

/**
 * One buy-in or one cash-out, as it came out.
 *
 * @param chips how many it was counted in, or 0
 */
public record Movement(Direction direction, Participant player, Money amount, long chips, Set<Mark> marks) {

    /** The marks that an entry is worded and typed with. */
    public static final List<Mark> NOTED = List.of(Mark.MORE, Mark.INSTEAD, Mark.PAID);

    /** The ids are stored in entries. */
    public enum Direction {
        BUYIN,
        CASHOUT
    }

    /** The ids are stored in entries. */
    public enum Mark {
        /** The player had bought in before. */
        REBUY,
        /** The cash has gone to the bank, or come from it. */
        PAID,
        /** A cash-out that adds to the one before it. */
        MORE,
        /** A cash-out in place of the one before it. */
        INSTEAD,
        /** Said of a buy-in that may seat a new player. */
        JOINS,
        /** Said of a buy-in whose amount is all that the player has then put in. */
        TOTAL
    }

    public boolean isBuyIn() {
        return direction == Direction.BUYIN;
    }

    public boolean is(Mark mark) {
        return marks.contains(mark);
    }
}
