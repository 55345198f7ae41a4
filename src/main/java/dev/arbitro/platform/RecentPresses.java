package dev.arbitro.platform;

import dev.arbitro.core.chat.ChatAction;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Lets quick presses add up. A press brings the line that its message showed, which is out of date while the edit from
 * the press before is still on its way.
 */
final class RecentPresses {

    private static final Duration REMEMBERED = Duration.ofSeconds(10);
    private static final int MAX_MESSAGES = 1000;

    private record Rewrite(String from, String to, Instant at) {}

    private final Clock clock;
    private final Map<String, Rewrite> byMessage = new LinkedHashMap<>();

    RecentPresses(Clock clock) {
        this.clock = clock;
    }

    /** The press, on the line that its message is about to show. */
    synchronized ChatAction.Press upToDate(String message, ChatAction.Press press) {
        Rewrite last = byMessage.get(message);
        return last != null
                        && last.from().equals(press.commandLine())
                        && clock.instant().isBefore(last.at().plus(REMEMBERED))
                ? new ChatAction.Press(last.to(), press.change())
                : press;
    }

    synchronized void note(String message, ChatAction.Press press, String newLine) {
        byMessage.remove(message);
        byMessage.put(message, new Rewrite(press.commandLine(), newLine, clock.instant()));
        if (byMessage.size() > MAX_MESSAGES) {
            byMessage.remove(byMessage.keySet().iterator().next());
        }
    }
}
