package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;

/** A family's rules for a whole game. A player is known by their first seat: 0 began as East. */
public interface SheetRules {

    int PLAYERS = 4;

    Rules rules();

    /** The players as East, South, West and North in a round's first hand, which is also the order of its dealers. */
    List<Integer> chairs(Wind round);

    /** Whether the dealer deals again unless another player wins. Otherwise every win and draw passes the deal. */
    boolean dealerStays();

    /** What the caller of a false win pays each other player. */
    int falseWinPrice();

    /** Whether the hand goes on without the caller. Otherwise it is dealt again. */
    boolean playsOnAfterFalseWin();

    /** Whether a liable player pays all of a self-drawn win, and of a win on their own discard. */
    boolean hasLiability();

    /** What a player takes from a finished game to the standings, given how many have more, and how many as much. */
    double result(int score, int ahead, int level);
}
