package dev.arbitro.game.mahjong.keypad;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.reply.Reply;
import java.util.Optional;

/** The last page of a win's keypad, on which each family asks how the hand was won. */
interface HowWon {
    /** After one more tap. Empty if the key is unknown, or this hand cannot have it. */
    Optional<HowWon> after(String key, TappedHand hand);

    /** In the words of the family's command. */
    String text();

    /** Adds what the keys mean, and the keys. */
    void addTo(Reply.Builder page, Keypad keypad);
}
