package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Storage;
import dev.arbitro.platform.telegram.api.Origin;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Takes what a group has stored to the supergroup that it became. A move that fails is tried until it succeeds. */
public final class ChatMoves {

    private record Move(long group, CompletableFuture<Void> done) {}

    private final Storage storage;
    private final Map<Long, Move> waitingBySupergroup = new ConcurrentHashMap<>();

    public ChatMoves(Storage storage) {
        this.storage = storage;
    }

    /** Completes once it is stored. Until then its event must be kept, since nothing else tells a restart of the move. */
    public CompletableFuture<Void> move(long group, long supergroup) {
        Move move =
                waitingBySupergroup.computeIfAbsent(supergroup, unused -> new Move(group, new CompletableFuture<>()));
        retry(supergroup);
        return move.done();
    }

    /** Does nothing unless a move to this chat is waiting. */
    public void retry(long chat) {
        Move move = waitingBySupergroup.get(chat);
        if (move != null && BestEffort.write(() -> move(Origin.chatId(move.group()), Origin.chatId(chat)))) {
            waitingBySupergroup.remove(chat, move);
            move.done().complete(null);
        }
    }

    public void retryAll() {
        waitingBySupergroup.keySet().forEach(this::retry);
    }

    /** Leaves the moves that still wait for the next start. */
    public void abandon() {
        waitingBySupergroup.values().forEach(move -> move.done().cancel(false));
    }

    private void move(ChatId from, ChatId to) {
        storage.games().move(from, to);
        storage.settings().move(from, to);
    }
}
