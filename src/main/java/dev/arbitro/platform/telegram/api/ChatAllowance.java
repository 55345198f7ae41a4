package dev.arbitro.platform.telegram.api;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * When one chat may have its next message: a burst at once, and then never more than an interval after the last. Only the
 * latest messages count, as they do for Telegram, so a busy chat gets its burst back and can use all of its limit. Times
 * are those of {@code BotClock.nanoTime}.
 */
final class ChatAllowance {

    /** One more message than {@code counted} takes at least {@code counted + 1 - burst} intervals. */
    record Rate(int burst, Duration interval, int counted) {}

    private final Rate rate;

    /** When the counted messages went or will go, the latest first. */
    private final Deque<Long> sent = new ArrayDeque<>();

    ChatAllowance(Rate rate) {
        this.rate = rate;
    }

    boolean isFull(long now) {
        return untilRoomFor(rate.burst(), now).isZero();
    }

    /** How long it is until so many messages could go at once. */
    Duration untilRoomFor(int messages, long now) {
        long wait = 0;
        int run = messages;
        for (long time : sent) {
            run = Math.min(run + 1, rate.counted() + 1);
            wait = Math.max(
                    wait, time - now + (run - rate.burst()) * rate.interval().toNanos());
        }
        return Duration.ofNanos(wait);
    }

    /** Takes the next slot, and returns how long to wait for it. */
    Duration take(long now) {
        Duration wait = untilRoomFor(1, now);
        sent.addFirst(now + wait.toNanos());
        if (sent.size() > rate.counted()) {
            sent.removeLast();
        }
        return wait;
    }
}
