package dev.arbitro.testing;

import dev.arbitro.platform.BotClock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Telegram's limits on sends and edits together: 20 a minute in a group, and 30 a second in all. */
public final class FloodLimits {

    private record Sent(long chat, Instant at) {}

    private final BotClock clock;
    private final List<Sent> sent = new ArrayList<>();

    public FloodLimits(BotClock clock) {
        this.clock = clock;
    }

    public synchronized boolean admit(long chat) {
        Instant now = clock.instant();
        sent.removeIf(message -> message.at().isBefore(now.minusSeconds(60)));
        long inChat = sent.stream().filter(message -> message.chat() == chat).count();
        long inLastSecond = sent.stream()
                .filter(message -> message.at().isAfter(now.minusSeconds(1)))
                .count();
        if ((chat < 0 && inChat >= 20) || inLastSecond >= 30) {
            return false;
        }
        sent.add(new Sent(chat, now));
        return true;
    }
}
