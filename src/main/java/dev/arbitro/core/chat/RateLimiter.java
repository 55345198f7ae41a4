package dev.arbitro.core.chat;

import java.time.Instant;
import java.util.LinkedHashMap;

/** Gives each user a minute's allowance at once, and refills it evenly. */
public final class RateLimiter {

    /** The user who was heard from longest ago is forgotten first, and so starts afresh. */
    private static final int MOST_USERS = 10_000;

    private static final long MINUTE = 60_000;

    public sealed interface Verdict {}

    public record Allowed() implements Verdict {}

    /**
     * Over the limit.
     *
     * @param isFirst true once in each wait, so that the notice is no flood of its own
     */
    public record Denied(long seconds, boolean isFirst) implements Verdict {}

    private static final class Account {
        double spent;
        long updated;
        long barredUntil;
    }

    private final int perMinute;

    private final LinkedHashMap<String, Account> accounts = new LinkedHashMap<>(16, 0.75f, true);

    public RateLimiter(int perMinute) {
        this.perMinute = perMinute;
    }

    public synchronized Verdict check(String user, Instant sent) {
        Account account = accounts.computeIfAbsent(user, unused -> new Account());
        if (accounts.size() > MOST_USERS) {
            accounts.remove(accounts.keySet().iterator().next());
        }
        long now = Math.max(account.updated, sent.toEpochMilli());
        account.spent = Math.max(0, account.spent - (double) (now - account.updated) * perMinute / MINUTE);
        account.updated = now;
        if (now < account.barredUntil) {
            return new Denied(secondsFrom(now, account), false);
        }
        if (account.spent + 1 > perMinute) {
            // Long enough to earn back half the allowance: one command a notice would be no rest for the chat.
            account.barredUntil = now + Math.max(MINUTE / 2, MINUTE / perMinute);
            return new Denied(secondsFrom(now, account), true);
        }
        account.spent++;
        return new Allowed();
    }

    private static long secondsFrom(long now, Account account) {
        return (account.barredUntil - now + 999) / 1000;
    }
}
