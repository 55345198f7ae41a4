package dev.arbitro.platform;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.concurrent.TimeUnit;

/** A token bucket for each user: it holds a minute's allowance, and refills evenly. */
public final class RateLimiter {

    /** Beyond this, the least recently seen user is dropped, and starts again with a full bucket. */
    private static final int MAX_USERS = 10_000;

    /** Half the bucket refills in this time. With a shorter block, commands and notices would alternate. */
    private static final Duration MIN_BLOCK = Duration.ofSeconds(30);

    public sealed interface Verdict {}

    public record Allowed() implements Verdict {}

    /**
     * Over the limit.
     *
     * @param isFirst true once in each wait, so that the notices do not flood the chat
     */
    public record Denied(long seconds, boolean isFirst) implements Verdict {}

    private final TokenBucket.Rate rate;
    private final LinkedHashMap<String, Account> accounts = new LinkedHashMap<>(16, 0.75f, true);

    public RateLimiter(int perMinute) {
        this.rate = new TokenBucket.Rate(perMinute, Duration.ofMinutes(1).dividedBy(perMinute));
    }

    public synchronized Verdict check(String user, Instant sent) {
        Account account = accounts.computeIfAbsent(user, unused -> new Account());
        if (accounts.size() > MAX_USERS) {
            accounts.remove(accounts.keySet().iterator().next());
        }
        return account.spend(TimeUnit.MILLISECONDS.toNanos(sent.toEpochMilli()));
    }

    private final class Account {
        private final TokenBucket bucket = new TokenBucket(rate, 0);
        private long now;
        private long blockedUntil;

        Verdict spend(long sent) {
            now = Math.max(now, sent);
            if (now < blockedUntil) {
                return denied(false);
            }
            if (!bucket.untilNextToken(now).isZero()) {
                blockedUntil =
                        now + Math.max(MIN_BLOCK.toNanos(), rate.interval().toNanos());
                return denied(true);
            }
            bucket.take(now);
            return new Allowed();
        }

        private Denied denied(boolean isFirst) {
            return new Denied((long) Math.ceil((blockedUntil - now) / 1e9), isFirst);
        }
    }
}
