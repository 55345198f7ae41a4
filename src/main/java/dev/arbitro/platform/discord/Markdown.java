package dev.arbitro.platform.discord;

import dev.arbitro.core.text.Span;
import dev.arbitro.core.text.StyledLine;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.TimeFormat;

/** Discord's markup, with every character of the text kept literal. */
final class Markdown {

    private static final Pattern SPECIAL = Pattern.compile("[\\\\*_~|`\\[<]");

    /** Where a backslash keeps a line from becoming a heading, a quote or a list, which Discord would number by itself. */
    private static final Pattern BLOCK_OPENER =
            Pattern.compile("^ *(?:(?=[#>]|-[ #])|\\d+(?=[.)] ))", Pattern.MULTILINE);

    private Markdown() {}

    static String of(StyledLine line) {
        return BLOCK_OPENER.matcher(line.markedUp(Markdown::of)).replaceAll("$0\\\\");
    }

    /** The longest start of the line whose markup fits. Cutting the markup itself could leave a span open. */
    static String within(int limit, StyledLine line) {
        String marked = of(line);
        for (int length = Math.min(limit, line.length()); marked.length() > limit && length > 0; length--) {
            marked = of(line.clipped(length));
        }
        return marked;
    }

    private static String of(Span span) {
        if (span.countdown().isPresent()) {
            return TimeFormat.RELATIVE.format(span.countdown().get());
        }
        // Nothing can be escaped inside code, so a backtick there is replaced by a similar character.
        String inner = span.code()
                ? "`" + span.text().replace('`', 'ˋ') + "`"
                : SPECIAL.matcher(span.text()).replaceAll("\\\\$0");
        return span.struck() ? "~~" + inner + "~~" : span.bold() ? "**" + inner + "**" : inner;
    }
}
