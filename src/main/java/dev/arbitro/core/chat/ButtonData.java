package dev.arbitro.core.chat;

import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.RenderedReply;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a button carries, as {@code 1|owner|change}. The hand would not fit, so it is read back from the command line
 * that the message itself shows: a button needs no store, and works on any copy and in any later release.
 *
 * @param owner the user whose message it is, or {@code 0} if it is everybody's
 */
public record ButtonData(String owner, String change) {

    private static final Pattern FORMAT = Pattern.compile("1\\|(-?\\d{1,20})\\|(.+)");

    public static final String EVERYBODY = "0";

    public static ButtonData of(String asker, RenderedReply.Button button) {
        return new ButtonData(button.isShared() ? EVERYBODY : asker, button.change());
    }

    /** Empty for data that no release wrote: a client can send anything. */
    public static Optional<ButtonData> decode(String data) {
        Matcher parts = FORMAT.matcher(data);
        return parts.matches() ? Optional.of(new ButtonData(parts.group(1), parts.group(2))) : Optional.empty();
    }

    public String encode() {
        return "1|" + owner + "|" + change;
    }

    public boolean isShared() {
        return owner.equals(EVERYBODY);
    }

    /** Whether it is one of many quick presses that enter something, which have a larger allowance than commands. */
    public boolean isKeystroke() {
        return isShared() || Keys.isTap(change);
    }
}
