package dev.arbitro.game.mahjong.fourteen;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.WinningHand;

/** A command that scores wins, with everything but the tiles of one text. */
public interface Scoring {
    /** The command's name. */
    String command();

    /** Whether the tiles are a winning shape that goes with the rest of the text. */
    boolean accepts(WinningHand tiles);

    /** The command's text or line with these tiles. */
    String text(WinningHand tiles);

    /** The line that asks what these tiles wait for. */
    String waitsLine(Hand hand);
}
