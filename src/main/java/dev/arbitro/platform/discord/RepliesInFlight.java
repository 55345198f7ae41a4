package dev.arbitro.platform.discord;

import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.InFlightCounter;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts the interactions that have no answer yet, and notices when answers stop arriving. */
final class RepliesInFlight {

    private static final Logger LOG = LoggerFactory.getLogger(RepliesInFlight.class);

    /** Beyond this many, the deferred ones included, the bot says that it is busy. */
    static final int MAX_COMMANDS = 1000;

    /** Beyond this many, not even "busy" could be said in time. */
    private static final int MAX_WITH_NOTICES = 3000;

    private static final int FAILURES_WHEN_DOWN = 3;

    /** Without commands nothing shows that Discord is back, so failures count only for this long. */
    private static final Duration FAILURES_REMEMBERED = Duration.ofMinutes(1);

    private final BotClock clock;
    private final InFlightCounter counter = new InFlightCounter();
    private final AtomicInteger deferred = new AtomicInteger();
    private final Rush rush = new Rush(() -> counter.count() - deferred.get());
    private int failuresInARow;
    private Instant lastFailure = Instant.EPOCH;

    RepliesInFlight(BotClock clock) {
        this.clock = clock;
    }

    InFlightCounter counter() {
        return counter;
    }

    boolean hasRoomForCommand() {
        return counter.count() < MAX_COMMANDS;
    }

    Rush rush() {
        return rush;
    }

    boolean hasRoomForNotice() {
        return counter.count() < MAX_WITH_NOTICES;
    }

    synchronized boolean areFailing() {
        return failuresInARow >= FAILURES_WHEN_DOWN && clock.instant().isBefore(lastFailure.plus(FAILURES_REMEMBERED));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // This is where its failure is handled.
    void track(CompletableFuture<?> answering) {
        counter.add();
        answering.whenComplete((done, failure) -> {
            note(failure);
            counter.remove();
        });
    }

    /** For the part of a tracked reply that follows its deferral. */
    <T> CompletableFuture<T> afterDeferral(CompletableFuture<T> rest) {
        deferred.incrementAndGet();
        return rest.whenComplete((done, failure) -> deferred.decrementAndGet());
    }

    private synchronized void note(@Nullable Throwable failure) {
        if (failure == null) {
            failuresInARow = 0;
            return;
        }
        failuresInARow++;
        lastFailure = clock.instant();
        // JDA's own message would advise resetting the token when only a deadline was missed.
        Object reason = failure.getCause() instanceof ErrorResponseException refusal
                ? refusal.getErrorResponse() + " " + refusal.getErrorCode()
                : failure;
        LOG.warn("An interaction could not be answered: {}", reason.toString());
    }
}
