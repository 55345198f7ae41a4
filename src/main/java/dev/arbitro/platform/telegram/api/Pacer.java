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
    private static final ChatAllowance.Rate GROUP = new ChatAllowance.Rate(6, Duration.ofMillis(4100), 20);

    private static final ChatAllowance.Rate PRIVATE_CHAT = new ChatAllowance.Rate(10, Duration.ofSeconds(1), 300);

    /** Fewer than 30 in any second. */
    private static final TokenBucket.Rate ALL_CHATS = new TokenBucket.Rate(4, Duration.ofMillis(42));

    private static final Duration STRICT_FOR = Duration.ofMinutes(10);

    /** Messages that did not wait delay the others by no more than this. */
    private static final Duration MAX_DEBT = Duration.ofSeconds(1);

    private final BotClock clock;
    private final TokenBucket allChats;

    /** The chats that were written to lately, the least recent first. */
    private final Map<Long, ChatAllowance> chats = new LinkedHashMap<>(16, 0.75f, true);

    private long strictUntil;

    /** A message's place in its chat. */
    record Slot(Duration delay, boolean chatWasQuiet) {}

    Pacer(BotClock clock) {
        this.clock = clock;
        this.allChats = new TokenBucket(ALL_CHATS, clock.nanoTime());
        this.strictUntil = clock.nanoTime();
    }

    /** How long it is until so many messages could go to the chat at once. It reserves nothing. */
    synchronized Duration untilRoomFor(int messages, long chat) {
        ChatAllowance allowance = chats.get(chat);
        return allowance == null ? Duration.ZERO : allowance.untilRoomFor(messages, clock.nanoTime());
    }

    synchronized Slot reserveIn(long chat) {
        long now = clock.nanoTime();
        forgetQuietChats(now);
        ChatAllowance allowance = chats.computeIfAbsent(chat, id -> new ChatAllowance(id < 0 ? GROUP : PRIVATE_CHAT));
        boolean wasQuiet = allowance.isFull(now);
        return new Slot(allowance.take(now), wasQuiet);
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
        Iterator<ChatAllowance> oldestFirst = chats.values().iterator();
        while (oldestFirst.hasNext() && oldestFirst.next().isFull(now)) {
            oldestFirst.remove();
        }
    }
}
