package dev.arbitro.core.chat;

import dev.arbitro.core.Referee;
import dev.arbitro.core.Usage;
import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.input.Line;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * Stands before the {@link Desk} and keeps it from being overrun. Heavy commands queue apart from light ones, so that
 * they can only hold up each other, and past either queue's end the answer is that the bot is busy.
 */
public final class Reception {

    /** Typing sends a request a keystroke. */
    private static final int SUGGESTIONS_A_COMMAND = 10;

    /** The size of each queue, and each user's commands a minute. */
    public record Limits(int lightQueue, int heavyQueue, int perMinute) {

        public static Limits allowing(int perMinute) {
            return new Limits(1000, 300, perMinute);
        }
    }

    private final Desk desk;
    private final Meter meter;
    private final RateLimiter commands;
    private final RateLimiter keystrokes;
    private final RecentPresses recentPresses;
    private final Executor light;
    private final Executor heavy;

    public Reception(Desk desk, Limits limits, Meter meter) {
        this.desk = desk;
        this.meter = meter;
        this.commands = new RateLimiter(limits.perMinute());
        this.keystrokes = new RateLimiter(limits.perMinute() * SUGGESTIONS_A_COMMAND);
        this.recentPresses = new RecentPresses(desk.clock());
        // More light threads than cores, since they also wait for the store.
        this.light = pool("light", Math.max(4, Runtime.getRuntime().availableProcessors()), limits.lightQueue());
        this.heavy = pool("heavy", Math.max(1, Runtime.getRuntime().availableProcessors() / 2), limits.heavyQueue());
    }

    public Referee referee() {
        return desk.referee();
    }

    /** Counts one command, answer or press against the user's allowance. */
    public RateLimiter.Verdict admit(String platform, String user, Instant sent) {
        return commands.check(platform + ":" + user, sent);
    }

    /** Counts one autocomplete, inline query or plain message, which have a larger allowance of their own. */
    public boolean admitKeystroke(String platform, String user) {
        return keystrokes.check(platform + ":" + user, Instant.now()) instanceof RateLimiter.Allowed;
    }

    public CompletableFuture<Response> submit(Sender sender, Ask ask) {
        long start = System.nanoTime();
        String line =
                ask instanceof Ask.Typed typed ? typed.line() : ask instanceof Ask.Preview tried ? tried.line() : "";
        return enqueue(Line.of(line).name(), () -> desk.respond(sender, ask), () -> Response.busy(sender.language()))
                .exceptionally(bug -> Response.failure(sender.language(), bug))
                .thenApply(response -> {
                    meter.responded(sender.chat().platform(), response, Duration.ofNanos(System.nanoTime() - start));
                    return response;
                });
    }

    /** For a press whose ruling will take the place of this message. */
    public CompletableFuture<Response> rewrite(Sender sender, String message, Ask.Press press) {
        String key = sender.chat().key() + "/" + message;
        return submit(sender, recentPresses.upToDate(key, press)).thenApply(response -> {
            if (response.kind() == Response.Kind.RULING) {
                response.page().commandLine().ifPresent(line -> recentPresses.note(key, press, line));
            }
            return response;
        });
    }

    public CompletableFuture<List<Desk.Choice>> suggest(Sender sender, String command, String typed) {
        return enqueue(command, () -> desk.suggest(sender, command, typed), List::<Desk.Choice>of)
                .exceptionally(bug -> {
                    LoggerFactory.getLogger(Reception.class).error("Autocomplete failed unexpectedly", bug);
                    return List.of();
                });
    }

    private <T> CompletableFuture<T> enqueue(String command, Supplier<T> work, Supplier<T> whenFull) {
        boolean isHeavy = referee()
                .find(command)
                .filter(found -> found.usage().has(Usage.Trait.HEAVY))
                .isPresent();
        try {
            return CompletableFuture.supplyAsync(work, isHeavy ? heavy : light);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.completedFuture(whenFull.get());
        }
    }

    private static Executor pool(String name, int threads, int queue) {
        return new ThreadPoolExecutor(
                threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(queue), Daemons.named(name));
    }
}
