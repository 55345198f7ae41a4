package dev.arbitro.platform;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.DueGame;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.DuePost;
import dev.arbitro.core.store.PostStore;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.platform.Poster.Delivery;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends the posts that are due. It asks the store, so a running clock costs it nothing, and any copy can send any post.
 *
 * <p>Where the platform drops repeats, a post is noted once it is sent, and a crash between the two only repeats it.
 * Elsewhere it is noted just before, since a crash is less likely to fall into that gap than into the wait for an answer.
 */
public final class PostScheduler implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostScheduler.class);

    private static final Duration TICK = Duration.ofMillis(500);

    /** After so long, a post whose sender may have crashed is sent again. */
    private static final Duration HOLD = Duration.ofSeconds(4);

    private static final Duration MIN_RETRY = Duration.ofSeconds(1);
    private static final Duration MAX_RETRY = Duration.ofSeconds(30);
    private static final Duration LAST_POSTS = Duration.ofSeconds(1);

    /** For each platform, which is enough to use all that it allows. They end when there is nothing to send. */
    private static final int THREADS = 16;

    private record Route(Poster poster, Executor threads) {}

    private final PostStore store;
    private final ChatService chats;
    private final List<Route> routes;
    private final BotClock clock;
    private final StopSignal stop;
    private final InFlightCounter sending = new InFlightCounter();

    /** A chat's posts go one after another, so that a chat that must wait holds only one thread. */
    private final Set<ChatId> busy = ConcurrentHashMap.newKeySet();

    public PostScheduler(PostStore store, ChatService chats, List<? extends Poster> posters, BotClock clock) {
        this.store = store;
        this.chats = chats;
        this.clock = clock;
        this.stop = new StopSignal(clock);
        this.routes = posters.stream()
                .map(poster -> new Route(poster, DaemonThreads.upTo(THREADS, poster.platform() + "-post")))
                .toList();
    }

    /** Returns once it is closed. */
    public void run() {
        while (stop.idle(TICK)) {
            sendDue();
        }
    }

    /** Sets off the posts that are due now, and does not wait for them. */
    public void sendDue() {
        for (Route route : routes) {
            if (route.poster().isConnected()) {
                dueByChat(route.poster()).forEach((chat, posts) -> {
                    if (busy.add(chat)) {
                        sending.add();
                        route.threads().execute(() -> sendAll(chat, posts, route.poster()));
                    }
                });
            }
        }
    }

    public boolean isIdle() {
        return sending.count() == 0;
    }

    private Map<ChatId, List<DuePost>> dueByChat(Poster poster) {
        return BestEffort.get(() -> store.due(poster.platform(), clock.instant())).orElse(List.of()).stream()
                .collect(groupingBy(post -> post.place().chat(), LinkedHashMap::new, toList()));
    }

    private void sendAll(ChatId chat, List<DuePost> posts, Poster poster) {
        try {
            for (DuePost listed : posts) {
                // The first look spares the chat's allowance, and the second sees what happened during the wait.
                if (current(listed).isPresent()) {
                    poster.awaitTurn(listed.place());
                    current(listed).ifPresent(post -> send(post, poster));
                }
            }
        } catch (StoreException | CancellationException stillDue) {
            LOG.debug("Posts are left for later: {}", stillDue.getMessage());
        } finally {
            busy.remove(chat);
            sending.remove();
        }
    }

    private Optional<DuePost> current(DuePost listed) {
        return stop.isRaised() ? Optional.empty() : store.current(listed, clock.instant());
    }

    private void send(DuePost due, Poster poster) {
        try {
            chats.announce(due).ifPresent(announcement -> send(due, announcement, poster));
        } catch (StoreException | CancellationException stillDue) {
            throw stillDue;
        } catch (RuntimeException bug) {
            LOG.error("A post failed unexpectedly, and is dropped", bug);
            store.drop(due);
        }
    }

    private void send(DuePost due, DueGame announcement, Poster poster) {
        if (announcement.post().isEmpty()) {
            advance(due, announcement);
            return;
        }
        Instant now = clock.instant();
        if (!(poster.dropsRepeats() ? store.hold(due, now, now.plus(HOLD)) : advance(due, announcement))) {
            return;
        }
        Delivery delivery = poster.post(due.place(), announcement.post().get(), nonce(due, announcement));
        if (delivery instanceof Delivery.Postponed postponed) {
            store.putBack(due, clock.instant().plus(postponed.delay()));
        } else if (delivery instanceof Delivery.Failed failed) {
            LOG.warn("A post failed, and will be tried again: {}", failed.reason());
            store.putBack(due, clock.instant().plus(retryDelay(Duration.between(announcement.time(), now))));
        } else if (delivery instanceof Delivery.Refused refused) {
            LOG.info("A post was refused, so its clock posts no more: {}", refused.reason());
            store.drop(due);
        } else if (poster.dropsRepeats()) {
            advance(due, announcement);
        }
    }

    private boolean advance(DuePost due, DueGame announcement) {
        return store.advance(due, announcement.time(), announcement.next());
    }

    private static String nonce(DuePost due, DueGame announcement) {
        return Long.toString(due.id(), Character.MAX_RADIX) + "-"
                + Long.toString(announcement.time().toEpochMilli(), Character.MAX_RADIX);
    }

    /** It grows with the outage, and needs no count of the attempts. */
    private static Duration retryDelay(Duration lateness) {
        Duration delay = MIN_RETRY.plus(lateness.dividedBy(4));
        return delay.compareTo(MAX_RETRY) < 0 ? delay : MAX_RETRY;
    }

    /** Lets the posts that are on their way be noted. */
    @Override
    public void close() {
        stop.raise();
        sending.awaitAtMost(0, LAST_POSTS);
    }
}
