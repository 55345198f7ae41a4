package dev.arbitro.core.keypad;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/** The buttons of keypads. Their change words share a prefix, by which the platforms know a tap from other presses. */
public final class Keys {
    static final String UNDO = "undo";
    static final String CANCEL = "cancel";
    static final String DONE = "done";

    /** Opens the keypad that a message only offers. */
    static final String OPEN = "open";

    private static final String PREFIX = "k:";

    private Keys() {}

    public static Action key(Text label, String key) {
        return new Action(label, PREFIX + key);
    }

    /** A key that keeps its place when it cannot be used, so that the others do not move under the player's thumb. */
    public static Action on(Keypad keypad, Text label, String key) {
        return key(label, key).enabledIf(keypad.after(key).isPresent());
    }

    /** The label of a key that is in force. */
    public static Text marked(Text label, boolean isChosen) {
        return isChosen ? Text.join(" ", List.of(Text.of("✓"), label)) : label;
    }

    public static boolean isTap(String change) {
        return change.startsWith(PREFIX);
    }

    static Optional<String> keyOf(String change) {
        return isTap(change) ? Optional.of(change.substring(PREFIX.length())) : Optional.empty();
    }
}
