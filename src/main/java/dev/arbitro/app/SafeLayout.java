package dev.arbitro.app;

import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import java.util.regex.Pattern;

/** A pattern layout that hides secrets, and indents continuation lines so that a message cannot forge a log line. */
public final class SafeLayout extends PatternLayout {

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\t\\n]]");

    @Override
    public String doLayout(ILoggingEvent event) {
        String entry = Secrets.masked(super.doLayout(event)).stripTrailing();
        String indented = LINE_BREAK.matcher(entry).replaceAll("\n\t");
        return UNPRINTABLE.matcher(indented).replaceAll("?") + "\n";
    }
}
