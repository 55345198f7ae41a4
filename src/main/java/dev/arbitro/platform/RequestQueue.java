package dev.arbitro.platform;

import dev.arbitro.core.Workload;
import dev.arbitro.core.chat.Autocomplete.Suggestion;
import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.chat.WrongQueueException;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.referee.Referee;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.LoggerFactory;

/**
 * Bounded queues and rate limits in front of the {@link ChatService}. Each {@link Workload} has a {@link FairQueue} of its
 * own, so long work delays only its like. An action that turns out to be more work moves to the right queue. One that
 * finds no place there is told that the bot is busy.
 */
public final class RequestQueue {

    /** Typing sends a request a keystroke. */
    private static final int KEYSTROKES_PER_COMMAND = 10;

    /** Slow work holds about 10 MB while it runs, and the heap is the same on any machine. */
    private static final int MAX_SLOW_THREADS = 2;

    /** A minute's work at worst. It is far fewer than Telegram's chat threads, each of which waits for its answer. */
    private static final int MAX_SLOW_WAITING = 32;

    /** The size of each queue, and each user's commands a minute. */
    public record Limits(int lightQueue, int heavyQueue, int slowQueue, int perMinute) {

        public static Limits allowing(int perMinute) {
            return new Limits(1000, 300, MAX_SLOW_WAITING, perMinute);
        }
    }

    private final Referee referee;
    private final ChatService chatService;
    private final Clock clock;
    private final ResponseMetrics metrics;
    private final RateLimiter commands;
    private final RateLimiter keystrokes;

    private final FairQueue light;
    private final FairQueue heavy;
    private final FairQueue slow;

    public RequestQueue(Referee referee, ChatService chatService, Limits limits, ResponseMetrics metrics, Clock clock) {
        this.referee = referee;
        this.clock = clock;
        this.chatService = chatService;
        this.metrics = metrics;
        this.commands = new RateLimiter(limits.perMinute());
        this.keystrokes = new RateLimiter(limits.perMinute() * KEYSTROKES_PER_COMMAND);

        int cores = Runtime.getRuntime().availableProcessors();
        // More light threads than cores, since they also wait for the store.
        this.light = new FairQueue("light", Math.max(4, cores), limits.lightQueue());
        this.heavy = new FairQueue("heavy", cores, limits.heavyQueue());
        this.slow = new FairQueue("slow", Math.min(Math.max(1, cores / 2), MAX_SLOW_THREADS), limits.slowQueue());
    }

    public Referee referee() {
        return referee;
    }

    /** Counts one command, answer or press against the user's allowance. */
    public RateLimiter.Verdict admit(String platform, String user, Instant sent) {
        return commands.check(platform + ":" + user, sent);
    }

    /** Counts one press, or with no button a command. Taps on a keypad come as fast as keystrokes. */
    public RateLimiter.Verdict admit(String platform, String user, Optional<ButtonData> button) {
        boolean isKeystroke = button.filter(ButtonData::isKeystroke).isPresent();
        return (isKeystroke ? keystrokes : commands).check(platform + ":" + user, clock.instant());
    }

    /** Counts one autocomplete, inline query or plain message, which have a larger allowance of their own. */
    public boolean admitKeystroke(String platform, String user) {
        return keystrokes.check(platform + ":" + user, clock.instant()) instanceof RateLimiter.Allowed;
    }

    public CompletableFuture<Response> submit(Sender sender, ChatAction action) {
        long start = System.nanoTime();
        String line = action instanceof ChatAction.Typed typed
                ? typed.line()
                : action instanceof ChatAction.Preview tried ? tried.line() : "";
        return respond(sender, action, referee.workloadOf(CommandLine.of(line).name()))
                .exceptionally(bug -> Response.failure(sender.language(), bug))
                .thenApply(response -> {
                    if (response.kind() != Response.Kind.ROLE_NEEDED) {
                        metrics.responded(
                                sender.chat().platform(), response, Duration.ofNanos(System.nanoTime() - start));
                    }
                    return response;
                });
    }

    public CompletableFuture<List<Suggestion>> suggest(Sender sender, String command, String typed) {
        return queueFor(referee.workloadOf(command))
                .submit(sender, () -> chatService.suggest(sender, command, typed), List::<Suggestion>of)
                .exceptionally(bug -> {
                    LoggerFactory.getLogger(RequestQueue.class).error("Autocomplete failed unexpectedly", bug);
                    return List.of();
                });
    }

    private CompletableFuture<Response> respond(Sender sender, ChatAction action, Workload workload) {
        return queueFor(workload)
                .submit(
                        sender,
                        () -> chatService.respond(sender, action, workload),
                        () -> Response.busy(sender.language()))
                .exceptionallyCompose(failure -> failure.getCause() instanceof WrongQueueException wrong
                        ? respond(sender, action, wrong.needed())
                        : CompletableFuture.failedFuture(failure));
    }

    private FairQueue queueFor(Workload workload) {
        return switch (workload) {
            case LIGHT -> light;
            case HEAVY -> heavy;
            case SLOW -> slow;
        };
    }
}
