package dev.arbitro.core.input;

import java.util.Locale;

/**
 * A whole command line.
 *
 * @param name in lower case, without its slash or a bot's {@code @name}
 */
public record CommandLine(String name, Input input) {

    /** Whether it is a command even where plain text could be something else. */
    public static boolean opensWithSlash(String typed) {
        return InputNormalizer.tidy(typed).startsWith("/");
    }

    public static CommandLine of(String typed) {
        String tidy = InputNormalizer.tidy(typed);
        int start = tidy.startsWith("/") ? 1 : 0;
        int space = tidy.indexOf(' ');
        int end = space < 0 ? tidy.length() : space;
        int mention = tidy.indexOf('@', start + 1);
        String name = tidy.substring(start, mention >= 0 && mention < end ? mention : end);
        return new CommandLine(name.toLowerCase(Locale.ROOT), Input.split(InputNormalizer.unwrap(tidy.substring(end))));
    }
}
