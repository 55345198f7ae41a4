package dev.arbitro.platform.telegram.api;

import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.TokenBucket;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Spaces sends and edits so that they stay within Telegram's limits.
 *
 * <p>The limit for all chats together differs between bots and servers. So a message to a quiet chat waits for that
 * limit only after a 429 has shown that it applies.
 */
final class Pacer {

    /** Any 21 messages take more than a minute. */
    private static final TokenBucket.Rate GROUP = new TokenBucket.Rate(6, Duration.ofMillis(4100));

    private static final TokenBucket.Rate PRIVATE_CHAT = new TokenBucket.Rate(10, Duration.ofSeconds(1));

    /** Fewer than 30 in any second. */
    private static final TokenBucket.Rate ALL_CHATS = new TokenBucket.Rate(4, Duration.ofMillis(42));

    private static final Duration STRICT_FOR = Duration.ofMinutes(10);

    /** Messages that did not wait delay the others by no more than this. */
    private static final Duration MAX_DEBT = Duration.ofSeconds(1);

    private final BotClock clock;
    private final TokenBucket allChats;

    /** The chats that were written to lately, the least recent first. */
    private final Map<Long, TokenBucket> chats = new LinkedHashMap<>(16, 0.75f, true);

    private long strictUntil;

    /** A message's place in its chat. */
    record Slot(Duration delay, boolean chatWasQuiet) {}

    Pacer(BotClock clock) {
        this.clock = clock;
        this.allChats = new TokenBucket(ALL_CHATS, clock.nanoTime());
        this.strictUntil = clock.nanoTime();
    }

    /** Reserves nothing. */
    synchronized Duration untilNextSlot(long chat) {
        TokenBucket bucket = chats.get(chat);
        return bucket == null ? Duration.ZERO : bucket.untilNextToken(clock.nanoTime());
    }

    synchronized Slot reserveIn(long chat) {
        long now = clock.nanoTime();
        forgetQuietChats(now);
        TokenBucket bucket = chats.computeIfAbsent(chat, id -> new TokenBucket(id < 0 ? GROUP : PRIVATE_CHAT, now));
        boolean wasQuiet = bucket.isFull(now);
        return new Slot(bucket.take(now), wasQuiet);
    }

    /** Returns how long a message whose slot has come must still wait for the other chats' messages. */
    synchronized Duration reserveOverall(Slot slot) {
        long now = clock.nanoTime();
        if (!slot.chatWasQuiet() || strictUntil - now > 0) {
            return allChats.take(now);
        }
        if (allChats.untilNextToken(now).compareTo(MAX_DEBT) < 0) {
            allChats.take(now);
        }
        return Duration.ZERO;
    }

    synchronized void noteTooManyRequests() {
        strictUntil = clock.nanoTime() + STRICT_FOR.toNanos();
    }

    private void forgetQuietChats(long now) {
        Iterator<TokenBucket> oldestFirst = chats.values().iterator();
        while (oldestFirst.hasNext() && oldestFirst.next().isFull(now)) {
            oldestFirst.remove();
        }
    }
}
