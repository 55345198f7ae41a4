package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Storage;
import dev.arbitro.platform.telegram.api.Origin;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Takes what a group has stored to the supergroup that it became. A move that fails waits for the chat's next event. */
public final class ChatMoves {
    private final Storage storage;
    private final Map<Long, Long> waitingBySupergroup = new ConcurrentHashMap<>();

    public ChatMoves(Storage storage) {
        this.storage = storage;
    }

    public void move(long group, long supergroup) {
        waitingBySupergroup.put(supergroup, group);
        retry(supergroup);
    }

    /** Does nothing unless a move to this chat is waiting. */
    public void retry(long chat) {
        Long group = waitingBySupergroup.get(chat);
        if (group != null && BestEffort.write(() -> move(Origin.chatId(group), Origin.chatId(chat)))) {
            waitingBySupergroup.remove(chat);
        }
    }

    private void move(ChatId from, ChatId to) {
        storage.games().move(from, to);
        storage.settings().move(from, to);
    }
}
