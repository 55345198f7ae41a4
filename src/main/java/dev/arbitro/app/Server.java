package dev.arbitro.app;

import dev.arbitro.core.Referee;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.bot.Backoff;
import dev.arbitro.core.bot.Bot;
import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.bot.Misconfigured;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.reply.Page;
import dev.arbitro.core.store.Stores;
import dev.arbitro.core.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code arbitro serve}: runs each bot on a thread of its own, so that one platform's outage is no other's. */
final class Server implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private static final Duration SWEEP_EVERY = Duration.ofMinutes(1);

    private final Wiring wiring;
    private final List<Bot> bots;
    private final Optional<HttpPort> port;
    private final StopSignal stop = new StopSignal();

    /** Completed with the reason if a bot cannot go on, and empty when the server is closed. */
    private final CompletableFuture<Optional<String>> end = new CompletableFuture<>();

    Server(Config config) {
        wiring = new Wiring(config);
        if (config.http().isPresent()) {
            Metrics metrics = new Metrics();
            bots = wiring.bots(metrics);
            bots.forEach(metrics::watch);
            port = Optional.of(new HttpPort(config.http().get(), bots, wiring.database(), metrics));
        } else {
            bots = wiring.bots((platform, response, time) -> {});
            port = Optional.empty();
        }
    }

    /** Returns once closed, or with the reason why a bot cannot go on. */
    Optional<String> run() {
        bots.forEach(bot -> spawn(bot.name(), () -> keepRunning(bot)));
        spawn("upkeep", this::keepUp);
        return end.join();
    }

    private void keepRunning(Bot bot) {
        Backoff backoff = new Backoff();
        do {
            try {
                bot.run();
            } catch (Misconfigured fault) {
                end.complete(Optional.of(String.valueOf(fault.getMessage())));
                return;
            } catch (RuntimeException bug) {
                LOG.error("The {} bot failed, and starts again", bot.name(), bug);
            }
        } while (stop.pause(backoff.next()));
    }

    private void keepUp() {
        Stores.write(wiring.housekeeping()::sweep);
        // Starting comes first, unless a platform is slow to.
        for (int waits = 0; waits < 60 && !bots.stream().allMatch(Bot::isUp); waits++) {
            stop.pause(Duration.ofMillis(50));
        }
        warmUp(wiring.desk().referee());
        while (stop.pause(SWEEP_EVERY)) {
            Stores.write(wiring.housekeeping()::sweep);
        }
    }

    /** The first picture reads the font, which no player should have to wait for. */
    private static void warmUp(Referee referee) {
        for (Usage usage : referee.listed()) {
            Page.withPicture(
                    referee.rule(usage.firstExample(), Request.outsideChat(Language.EN))
                            .reply(),
                    Language.EN);
        }
    }

    @Override
    public synchronized void close() {
        if (stop.isRaised()) {
            return;
        }
        stop.raise();
        List<Thread> stopping =
                bots.stream().map(bot -> spawn("stop-" + bot.name(), bot::stop)).toList();
        try {
            for (Thread thread : stopping) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        port.ifPresent(HttpPort::close);
        wiring.close();
        end.complete(Optional.empty());
    }

    private static Thread spawn(String name, Runnable task) {
        Thread thread = Daemons.named(name).newThread(() -> {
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
