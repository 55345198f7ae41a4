package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;

/** Draws a game's pieces for {@code /hand}, and judges nothing: neither their number nor their repeats. */
public interface HandDrawer {

    int MAX_PIECES = 40;

    /**
     * The picture, with its pieces named in words.
     *
     * @throws RefusalException for a text that is not this game's pieces. Of several games' refusals the player sees the one
     *     that stands furthest into the text, so its position should be that of the first unreadable character.
     */
    Ruling draw(Input input, Request request);

    /** A sentence that tells how to ask for this game's pieces, for a text that another game read first. */
    Text howToAsk();
}
