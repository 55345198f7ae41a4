package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.DialogueStore;
import dev.arbitro.core.store.PromptStore;
import dev.arbitro.platform.telegram.api.Origin;
import java.util.Optional;

/** Deletes a forced reply that is no longer needed. Otherwise Telegram opens it again on the user's other devices. */
public final class Prompts {

    private final MessageCalls messageCalls;
    private final PromptStore prompts;
    private final DialogueStore dialogues;

    public Prompts(MessageCalls messageCalls, PromptStore prompts, DialogueStore dialogues) {
        this.messageCalls = messageCalls;
        this.prompts = prompts;
        this.dialogues = dialogues;
    }

    /** To be called after each reply, with the id of its first message. An open dialogue keeps its prompt until it asks anew. */
    void afterReply(Origin to, OutgoingReply reply, int message) {
        Optional<Integer> asking = reply.forcesReply() ? Optional.of(message) : Optional.empty();
        boolean asksAnew = reply.response().prompt().isPresent();
        ChatId chat = Origin.chatId(to.chat());
        String user = Long.toString(to.user());
        BestEffort.write(() -> {
            Optional<Integer> earlier = prompts.find(chat, user);
            if (earlier.equals(asking) || (!asksAnew && hasOpenDialogue(chat, user))) {
                return;
            }
            earlier.ifPresent(prompt -> {
                messageCalls.delete(to.chat(), prompt);
                prompts.remove(chat, user, prompt);
            });
            asking.ifPresent(prompt -> prompts.save(chat, user, prompt));
        });
    }

    private boolean hasOpenDialogue(ChatId chat, String user) {
        return dialogues.find(chat, user).flatMap(DialogueStore.Progress::state).isPresent();
    }
}
