package dev.arbitro.core.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.text.Text;
import java.util.Optional;

/**
 * A button that changes one thing in its reply's command line.
 *
 * @param change a word for {@code Command.amend}. Buttons outlive releases, so a word must never change its meaning.
 * @param menu the name of the menu that it joins on a platform with too few buttons
 * @param isShared whether anyone's press changes the message, and not only the asker's
 */
public record Action(Text label, String change, Optional<Text> menu, boolean isEnabled, boolean isShared) {
    /** What is left of Telegram's 64 bytes of button data beside the longest owner. */
    private static final int MAX_CHANGE_LENGTH = 41;

    public Action {
        if (change.getBytes(UTF_8).length > MAX_CHANGE_LENGTH) {
            throw new IllegalArgumentException("too long for a button: " + change);
        }
    }

    public Action(Text label, String change) {
        this(label, change, Optional.empty(), true, false);
    }

    public Action inMenu(Text name) {
        return new Action(label, change, Optional.of(name), isEnabled, isShared);
    }

    public Action enabledIf(boolean enabled) {
        return new Action(label, change, menu, enabled, isShared);
    }

    /** For one shared button in a reply whose others are the asker's. */
    public Action shared() {
        return new Action(label, change, menu, isEnabled, true);
    }
}
