package dev.arbitro.platform;

import java.time.Instant;
import java.util.LinkedHashMap;

/** A token bucket for each user: it holds a minute's allowance, and refills evenly. */
public final class RateLimiter {

    /** Beyond this, the least recently seen user is dropped, and starts again with a full bucket. */
    private static final int MAX_USERS = 10_000;

    private static final long MINUTE = 60_000;

    public sealed interface Verdict {}

    public record Allowed() implements Verdict {}

    /**
     * Over the limit.
     *
     * @param isFirst true once in each wait, so that the notices do not flood the chat
     */
    public record Denied(long seconds, boolean isFirst) implements Verdict {}

    private static final class Account {
        double spent;
        long updated;
        long blockedUntil;
    }

    private final int perMinute;

    private final LinkedHashMap<String, Account> accounts = new LinkedHashMap<>(16, 0.75f, true);

    public RateLimiter(int perMinute) {
        this.perMinute = perMinute;
    }

    public synchronized Verdict check(String user, Instant sent) {
        Account account = accounts.computeIfAbsent(user, unused -> new Account());
        if (accounts.size() > MAX_USERS) {
            accounts.remove(accounts.keySet().iterator().next());
        }
        long now = Math.max(account.updated, sent.toEpochMilli());
        account.spent = Math.max(0, account.spent - (double) (now - account.updated) * perMinute / MINUTE);
        account.updated = now;
        if (now < account.blockedUntil) {
            return new Denied(secondsFrom(now, account), false);
        }
        if (account.spent + 1 > perMinute) {
            // Block until half the bucket has refilled. Otherwise commands and notices would alternate.
            account.blockedUntil = now + Math.max(MINUTE / 2, MINUTE / perMinute);
            return new Denied(secondsFrom(now, account), true);
        }
        account.spent++;
        return new Allowed();
    }

    private static long secondsFrom(long now, Account account) {
        return (account.blockedUntil - now + 999) / 1000;
    }
}
