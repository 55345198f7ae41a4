package dev.arbitro.core.input;

import java.util.Locale;

/**
 * A whole command line.
 *
 * @param name its first word in lower case, without a slash or a bot's {@code @name}
 */
public record CommandLine(String name, Input input) {
    public static final int MAX_TEXT_LENGTH = 1000;

    /** What stands before the first space counts as the command's name up to this length, and as text beyond it. */
    public static final int MAX_NAME_LENGTH = 98;

    /** A line beyond this is too long whatever its command, so a reader can drop the rest. */
    public static final int MAX_LINE_LENGTH = MAX_NAME_LENGTH + 2 + 2 * MAX_TEXT_LENGTH;

    /** Whether it is a command even where plain text could be something else. */
    public static boolean opensWithSlash(String typed) {
        return InputNormalizer.unwrap(InputNormalizer.tidy(typed)).startsWith("/");
    }

    public static CommandLine of(String typed) {
        String whole = InputNormalizer.tidy(typed);
        String tidy = InputNormalizer.unwrap(whole);
        int start = tidy.startsWith("/") ? 1 : 0;
        int end = start;
        while (end < tidy.length() && tidy.charAt(end) != ' ' && tidy.charAt(end) != '\n') {
            end++;
        }
        int mention = tidy.indexOf('@', start + 1);
        String name = tidy.substring(start, mention >= 0 && mention < end ? mention : end);
        return new CommandLine(
                name.toLowerCase(Locale.ROOT),
                Input.ofNormalized(tidy.substring(end) + (whole.indexOf('?') < 0 ? "" : "?")));
    }
}
