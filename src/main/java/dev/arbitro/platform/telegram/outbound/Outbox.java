package dev.arbitro.platform.telegram.outbound;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.ReplyLinks.SourceMessage;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.inbound.PerChatExecutor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The edits, and the replies to groups, that wait for Telegram's limits while their chats' events go on. A chat's go out
 * in order, except that its last free slot goes to the entries that wait for a confirmation, all in one message.
 *
 * <p>Each future completes when its response is shown, and is cancelled if the bot stops first.
 */
public final class Outbox {

    /** With so many waiting, a chat's events wait too. */
    private static final int MAX_WAITING = 20;

    private sealed interface Item {
        PictureBudget.Reservation content();

        CompletableFuture<Void> done();

        default boolean confirmsChange() {
            return content().response().confirmsChange();
        }
    }

    private record Post(
            Origin to, SourceMessage source, PictureBudget.Reservation content, CompletableFuture<Void> done)
            implements Item {

        Addressed addressed() {
            return new Addressed(to, source, content.response());
        }
    }

    private record Edit(
            int message, Consumer<Response> show, PictureBudget.Reservation content, CompletableFuture<Void> done)
            implements Item {}

    private final TelegramApi api;
    private final ReplySender sender;
    private final PictureBudget pictures;
    private final PerChatExecutor executor = new PerChatExecutor("telegram-outbox");
    private final Map<Long, List<Item>> waiting = new HashMap<>();
    private final Map<Long, List<Item>> underWay = new HashMap<>();
    private long submitted;

    public Outbox(TelegramApi api, ReplySender sender, PictureBudget pictures) {
        this.api = api;
        this.sender = sender;
        this.pictures = pictures;
    }

    /**
     * Queues a reply to a group. One to a private chat holds up nobody else, and is sent before this returns.
     *
     * @param content is closed once it is sent
     */
    public CompletableFuture<Void> send(Origin to, SourceMessage source, PictureBudget.Reservation content) {
        Post post = new Post(to, source, content, new CompletableFuture<>());
        if (!to.isInGroup()) {
            try (content) {
                sender.send(post.addressed());
                return completedFuture(null);
            }
        }
        add(to.chat(), post);
        List<Item> all = unfinishedIn(to.chat());
        if (all.size() >= MAX_WAITING) {
            await(CompletableFuture.anyOf(all.stream().map(Item::done).toArray(CompletableFuture<?>[]::new)));
        }
        return post.done();
    }

    /**
     * Queues an edit, in the place of any edit of the same message that still waits.
     *
     * @param show makes the message show a response. It must use its argument, which may have lost its picture.
     */
    public synchronized CompletableFuture<Void> edit(
            long chat, int message, Response response, Consumer<Response> show) {
        List<Item> queue = waiting.getOrDefault(chat, List.of());
        for (int index = 0; index < queue.size(); index++) {
            if (queue.get(index) instanceof Edit replaced && replaced.message() == message) {
                replaced.content().close();
                queue.set(index, new Edit(message, show, pictures.reserve(response), replaced.done()));
                return replaced.done();
            }
        }
        Edit edit = new Edit(message, show, pictures.reserve(response), new CompletableFuture<>());
        add(chat, edit);
        return edit.done();
    }

    /**
     * Waits until the chat's queued replies of this sort have gone.
     *
     * @throws CancellationException if the bot stops first
     */
    public void awaitReplies(long chat, Predicate<Addressed> sort) {
        for (Item item : unfinishedIn(chat)) {
            if (item instanceof Post post && sort.test(post.addressed())) {
                await(post.done());
                if (post.done().isCancelled()) {
                    throw new CancellationException("the bot is stopping");
                }
            }
        }
    }

    /** A failure is reported by the event that it belongs to. */
    private static void await(CompletableFuture<?> sent) {
        sent.exceptionally(failure -> null).join();
    }

    private synchronized List<Item> unfinishedIn(long chat) {
        List<Item> all = new ArrayList<>(underWay.getOrDefault(chat, List.of()));
        all.addAll(waiting.getOrDefault(chat, List.of()));
        return all;
    }

    private synchronized void add(long chat, Item item) {
        waiting.computeIfAbsent(chat, unused -> new ArrayList<>()).add(item);
        executor.add(new PerChatExecutor.Job(Long.toString(chat), new Inbox.Position(0, submitted++), () -> {
            useNextSlot(chat);
            return true;
        }));
    }

    /** What goes is chosen after the wait, so that it takes in all that came meanwhile. */
    private void useNextSlot(long chat) {
        if (unfinishedIn(chat).isEmpty()) {
            return;
        }
        try {
            api.awaitSlot(chat);
            show(takeNext(chat));
            finish(chat, done -> done.complete(null));
        } catch (CancellationException stopping) {
            abandonWaiting(chat);
            finish(chat, done -> done.cancel(false));
        } catch (RuntimeException | Error failure) {
            finish(chat, done -> done.completeExceptionally(failure));
        }
    }

    private void show(List<Item> items) {
        if (items.get(0) instanceof Edit edit) {
            edit.show().accept(edit.content().response());
        } else if (items.size() == 1) {
            sender.send(((Post) items.get(0)).addressed());
        } else {
            sender.sendShared(
                    items.stream().map(post -> ((Post) post).addressed()).toList());
        }
    }

    private synchronized List<Item> takeNext(long chat) {
        List<Item> queue = waiting.getOrDefault(chat, List.of());
        List<Item> next = api.hasSpareSlot(chat) ? List.of(queue.get(0)) : mostUrgent(queue);
        queue.removeAll(next);
        waiting.remove(chat, List.of());
        underWay.put(chat, next);
        return next;
    }

    /** A press has had its notice, so typed entries go before it. One message can be in only one topic. */
    private static List<Item> mostUrgent(List<Item> queue) {
        List<Item> confirmations = queue.stream().filter(Item::confirmsChange).toList();
        Optional<Integer> topic = confirmations.stream()
                .filter(Post.class::isInstance)
                .map(post -> ((Post) post).to().topic())
                .findFirst();
        if (topic.isEmpty()) {
            return List.of((confirmations.isEmpty() ? queue : confirmations).get(0));
        }
        return confirmations.stream()
                .filter(item -> item instanceof Post post && post.to().topic() == topic.get())
                .toList();
    }

    private synchronized void abandonWaiting(long chat) {
        underWay.put(chat, unfinishedIn(chat));
        waiting.remove(chat);
    }

    /** The futures are completed outside the lock, since what follows them writes to the store. */
    private void finish(long chat, Consumer<CompletableFuture<Void>> outcome) {
        List<Item> items;
        synchronized (this) {
            items = underWay.getOrDefault(chat, List.of());
        }
        for (Item item : items) {
            item.content().close();
            outcome.accept(item.done());
        }
        synchronized (this) {
            underWay.remove(chat);
        }
    }
}
