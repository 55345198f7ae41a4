package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;

/**
 * Somebody at the table.
 *
 * @param cards empty for a player who folded, or who has not shown yet
 * @param stake all the chips that they put in during the hand
 */
public record Player(String name, List<Card> cards, Money stake, boolean folded) {

    /** A player at the showdown, who has folded unless they show cards. */
    public Player(String name, List<Card> cards, Money stake) {
        this(name, cards, stake, cards.isEmpty());
    }

    /** The name of a player who was given none. */
    public static String nameAt(int seat) {
        return "p" + (seat + 1);
    }

    public boolean isUnnamedAt(int seat) {
        return name.equals(nameAt(seat));
    }
}
