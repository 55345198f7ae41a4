package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import java.util.Optional;

/**
 * A command's text being entered by taps. It is immutable, and is rebuilt from its taps on every press. A key says all
 * that it enters, such as {@code 123m}, so it still works on a message that is some taps behind.
 */
public interface Keypad {
    /** The keypad after one more tap. Empty if that key is unknown, or cannot be used now. */
    Optional<Keypad> after(String key);

    /** What the taps so far say, as the command's text. */
    String text();

    Progress progress();

    /** The hand so far and the next keys. It always has a picture, since Telegram cannot edit one away. */
    Reply page(Request request);

    /** The state from which its command's dialogue would go on, if it has one. */
    default Optional<String> dialogueState() {
        return Optional.empty();
    }

    /** How near the text is to a ruling. */
    enum Progress {
        UNFINISHED,
        /** The player says when to rule. */
        MAY_FINISH,
        FINISHED
    }
}
