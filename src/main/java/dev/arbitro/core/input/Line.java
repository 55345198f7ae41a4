package dev.arbitro.core.input;

import java.util.Locale;

/**
 * A whole command line.
 *
 * @param name in lower case, without its slash or a bot's {@code @name}
 */
public record Line(String name, Input input) {

    /** Whether it is a command even where plain text could be something else. */
    public static boolean opensWithSlash(String typed) {
        return Typing.tidy(typed).startsWith("/");
    }

    public static Line of(String typed) {
        String tidy = Typing.tidy(typed);
        int start = tidy.startsWith("/") ? 1 : 0;
        int space = tidy.indexOf(' ');
        int end = space < 0 ? tidy.length() : space;
        int mention = tidy.indexOf('@', start + 1);
        String name = tidy.substring(start, mention >= 0 && mention < end ? mention : end);
        return new Line(name.toLowerCase(Locale.ROOT), Input.split(Typing.unwrap(tidy.substring(end))));
    }
}
