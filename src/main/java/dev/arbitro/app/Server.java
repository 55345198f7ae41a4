package dev.arbitro.app;

import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.Backoff;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.PostScheduler;
import dev.arbitro.platform.ResponseMetrics;
import dev.arbitro.platform.StopSignal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code arbitro serve}: runs each bot on a thread of its own, so that one platform's outage does not affect another. */
final class Server implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private static final Duration SWEEP_INTERVAL = Duration.ofMinutes(1);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    /** A worker may be stuck in a network call. If it comes back later, it finds the store closed and says nothing. */
    private static final Duration WORKER_TIMEOUT = Duration.ofMillis(500);

    private final Wiring wiring;
    private final List<Bot> bots;
    private final PostScheduler scheduler;
    private final Optional<HttpEndpoints> port;
    private final StopSignal stop = new StopSignal(BotClock.SYSTEM);

    /** Completed with the reason if a bot cannot go on, and empty when the server is closed. */
    private final CompletableFuture<Optional<String>> end = new CompletableFuture<>();

    /** The threads that use the store, and so must end before it is closed. */
    private final List<Thread> workers = new ArrayList<>();

    Server(Config config) {
        wiring = new Wiring(config);
        if (config.http().isPresent()) {
            Metrics metrics = new Metrics();
            bots = wiring.bots(metrics);
            bots.forEach(metrics::watch);
            port = Optional.of(new HttpEndpoints(config.http().get(), bots, wiring.database(), metrics));
        } else {
            bots = wiring.bots(ResponseMetrics.NONE);
            port = Optional.empty();
        }
        scheduler = wiring.scheduler(bots.stream().map(Bot::poster).toList());
    }

    /** Returns once closed, or with the reason why a bot cannot go on. */
    Optional<String> run() {
        start();
        return end.join();
    }

    private synchronized void start() {
        if (!stop.isRaised()) {
            bots.forEach(bot -> workers.add(spawn(bot.name(), () -> keepRunning(bot))));
            workers.add(spawn("maintenance", this::maintain));
            workers.add(spawn("scheduler", scheduler::run));
        }
    }

    private void keepRunning(Bot bot) {
        Backoff backoff = new Backoff();
        do {
            try {
                bot.run();
            } catch (FatalConfigException fault) {
                end.complete(Optional.of(String.valueOf(fault.getMessage())));
                return;
            } catch (RuntimeException bug) {
                LOG.error("The {} bot failed, and starts again", bot.name(), bug);
            }
        } while (stop.pause(backoff.next()));
    }

    private void maintain() {
        BestEffort.write(wiring.housekeeping()::sweep);
        if (giveWayUntil(Bot::isUp)) {
            warmUp(wiring.referee());
        }
        while (stop.idle(SWEEP_INTERVAL)) {
            BestEffort.write(wiring.housekeeping()::sweep);
        }
    }

    /** The first picture reads the font, which no player should have to wait for. */
    private void warmUp(Referee referee) {
        for (Usage usage : referee.listed()) {
            if (!giveWayUntil(bot -> bot.waiting() == 0)) {
                return;
            }
            RenderedReply.withPicture(
                    referee.rule(usage.firstExample(), Request.outsideChat(Language.EN))
                            .reply(),
                    Language.EN);
        }
    }

    /** Lets the bots go first, for up to three seconds. Returns false if the server stops meanwhile. */
    private boolean giveWayUntil(Predicate<Bot> isDone) {
        for (int waits = 0; waits < 60 && !bots.stream().allMatch(isDone); waits++) {
            if (!stop.pause(Duration.ofMillis(50))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public synchronized void close() {
        if (stop.isRaised()) {
            return;
        }
        stop.raise();
        scheduler.close();
        List<Thread> stopping =
                bots.stream().map(bot -> spawn("stop-" + bot.name(), bot::stop)).toList();
        DaemonThreads.join(stopping, STOP_TIMEOUT);
        DaemonThreads.join(workers, WORKER_TIMEOUT);
        port.ifPresent(HttpEndpoints::close);
        wiring.close();
        end.complete(Optional.empty());
    }

    private static Thread spawn(String name, Runnable task) {
        Thread thread = DaemonThreads.named(name).newThread(() -> {
            try {
                task.run();
            } catch (RuntimeException bug) {
                LOG.error("{} failed unexpectedly", name, bug);
            }
        });
        thread.start();
        return thread;
    }
}
