package dev.arbitro.platform.telegram.outbound;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.inbound.PerChatExecutor;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The edits that wait for Telegram's limits, apart from their chats' queues. A chat's edits are made one at a time, and
 * a newer edit of a message takes the place of one that still waits.
 */
public final class EditQueue {

    private record Target(long chat, int message) {}

    private record Edit(PictureBudget.Reservation content, Consumer<Response> show, CompletableFuture<Void> done) {}

    private final TelegramApi api;
    private final PictureBudget pictures;
    private final PerChatExecutor executor = new PerChatExecutor("telegram-edit");
    private final Map<Target, Edit> waiting = new HashMap<>();
    private long submitted;

    public EditQueue(TelegramApi api, PictureBudget pictures) {
        this.api = api;
        this.pictures = pictures;
    }

    /**
     * Queues an edit, and returns at once.
     *
     * @param show makes the message show a response. It must use its argument, which may have lost its picture.
     * @return completes when this edit or a later one of the message is made, and fails if the bot stops first
     */
    public synchronized CompletableFuture<Void> submit(
            long chat, int message, Response response, Consumer<Response> show) {
        Target target = new Target(chat, message);
        Edit replaced = waiting.get(target);
        if (replaced == null) {
            executor.add(new PerChatExecutor.Job(Long.toString(chat), new Inbox.Position(0, submitted++), () -> {
                make(target);
                return true;
            }));
        } else {
            replaced.content().close();
        }
        CompletableFuture<Void> done = replaced == null ? new CompletableFuture<>() : replaced.done();
        waiting.put(target, new Edit(pictures.reserve(response), show, done));
        return done;
    }

    private void make(Target target) {
        Edit edit = awaitLatest(target);
        try (PictureBudget.Reservation content = edit.content()) {
            if (!edit.done().isCancelled()) {
                edit.show().accept(content.response());
                edit.done().complete(null);
            }
        } catch (RuntimeException | Error failure) {
            edit.done().completeExceptionally(failure);
        }
    }

    /** The edit is chosen after the wait, so that all that came meanwhile are merged. */
    private Edit awaitLatest(Target target) {
        try {
            api.awaitSlot(target.chat());
            return take(target);
        } catch (CancellationException stopping) {
            Edit edit = take(target);
            edit.done().cancel(false);
            return edit;
        }
    }

    private synchronized Edit take(Target target) {
        return requireNonNull(waiting.remove(target));
    }
}
