package dev.arbitro.core.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.text.Text;

/**
 * A button that changes one thing in its reply's command line.
 *
 * @param change a word for {@code Command.amend}. Buttons outlive releases, so a word must never change its meaning.
 */
public record Action(Text label, String change) {

    /** What is left of Telegram's 64 bytes of button data. */
    private static final int MAX_CHANGE_LENGTH = 32;

    public Action {
        if (change.getBytes(UTF_8).length > MAX_CHANGE_LENGTH) {
            throw new IllegalArgumentException("too long for a button: " + change);
        }
    }
}
