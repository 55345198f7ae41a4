package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import java.util.List;

/** The stages of a hand with a board. */
public enum Street {
    PREFLOP(0),
    FLOP(3),
    TURN(4),
    RIVER(5);

    public static final List<Street> ALL = List.of(values());
    public static final List<Street> BEFORE_RIVER = List.of(PREFLOP, FLOP, TURN);

    private final int boardCards;

    Street(int boardCards) {
        this.boardCards = boardCards;
    }

    /** The deal as it stood on this street, which its board must have reached. */
    public Deal of(Deal deal) {
        return new Deal(deal.rules(), deal.players(), deal.board().subList(0, boardCards), deal.dead());
    }

    /** The cards that this street added to a whole board. */
    public List<Card> dealt(List<Card> board) {
        return board.subList(this == PREFLOP ? 0 : ALL.get(ordinal() - 1).boardCards, boardCards);
    }
}
