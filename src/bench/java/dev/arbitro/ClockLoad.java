package dev.arbitro;

import dev.arbitro.testing.Call;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackDiscord;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts a poker clock in each of many Discord conversations, and times their first posts. The argument is their number. */
public final class ClockLoad {
    private static final String START = "/tournament start poker Anna Bruno buyin:20 time:1m blinds:25/50,50/100";
    private static final Pattern COUNTDOWN = Pattern.compile("<t:(\\d+):R>");
    private static final Pattern POST = Pattern.compile("/channels/(\\d+)/messages");

    /** The loopback numbers a user's conversation so. */
    private static final long CHANNEL_OFFSET = 7000;

    private final BlockingQueue<Call> replies = new LinkedBlockingQueue<>();
    private final Map<Long, Long> dueByUser = new ConcurrentHashMap<>();
    private final Map<Long, Long> postedByUser = new ConcurrentHashMap<>();
    private final AtomicInteger repeats = new AtomicInteger();

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (LoopbackDiscord discord = new LoopbackDiscord();
                Served bot = new Served(discord)) {
            new ClockLoad().run(discord, bot, Integer.parseInt(arguments[0]));
        }
    }

    private void run(LoopbackDiscord discord, Served bot, int clocks) throws IOException, InterruptedException {
        discord.divert(this::arrived);
        for (long user = 1; user <= clocks; user++) {
            say(discord, user, START);
        }
        long threadsBefore = bot.threads();
        for (long user = 1; user <= clocks; user++) {
            // A countdown is in whole seconds, so a post seems up to a second later than it is.
            Matcher countdown = COUNTDOWN.matcher(
                    say(discord, user, "/tournament clock start").text());
            dueByUser.put(
                    user,
                    1000
                            * Long.parseLong(countdown
                                    .results()
                                    .findFirst()
                                    .orElseThrow()
                                    .group(1)));
        }
        System.out.printf(
                "%d clocks: %d threads before they start, and %d after%n", clocks, threadsBefore, bot.threads());
        Eventually.holds("the posts", () -> postedByUser.size() == clocks);
        long latest = dueByUser.keySet().stream()
                .mapToLong(user -> postedByUser.get(user) - dueByUser.get(user))
                .max()
                .orElseThrow();
        System.out.printf(
                "their posts: at most %.1f s late, %d repeats, %d threads, %s%n",
                latest / 1e3, repeats.get(), bot.threads(), bot.resident());
    }

    private Call say(LoopbackDiscord discord, long user, String line) throws InterruptedException {
        discord.send(LoopbackDiscord.Seat.of(user, 0), LoopbackDiscord.commandData(line));
        return replies.take();
    }

    private void arrived(Call call) {
        Matcher post = POST.matcher(call.route());
        if (post.find()) {
            long user = Long.parseLong(post.group(1)) - CHANNEL_OFFSET;
            repeats.addAndGet(postedByUser.putIfAbsent(user, System.currentTimeMillis()) == null ? 0 : 1);
        } else if (!LoopbackDiscord.titleOf(call).isEmpty()) {
            replies.add(call);
        }
    }
}
