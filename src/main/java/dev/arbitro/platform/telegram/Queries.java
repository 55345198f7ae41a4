package dev.arbitro.platform.telegram;

import dev.arbitro.core.text.Clip;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;

/** The calls that put no message in a chat. */
record Queries(TelegramApi api) {

    private static final Logger LOG = LoggerFactory.getLogger(Queries.class);

    private static final int LONGEST_POP_UP = 200;

    /** Stops a button's spinner. */
    void acknowledge(String query, @Nullable String popUp) {
        AnswerCallbackQuery acknowledgement = new AnswerCallbackQuery(query);
        if (popUp != null) {
            acknowledgement.setText(Clip.to(LONGEST_POP_UP, popUp));
            acknowledgement.setShowAlert(true);
        }
        answer(acknowledgement);
    }

    void answer(BotApiMethod<Boolean> answer) {
        try {
            api.call(answer.getMethod(), TelegramApi.Patience.BRIEF, client -> client.execute(answer));
        } catch (Rejection rejection) {
            LOG.info("A query could not be answered: {}", rejection.getMessage());
        }
    }

    boolean isAdmin(Event.Origin origin) {
        // The chat and the sender are one in a private chat, and for an anonymous admin. Any other chat is a channel.
        if (origin.user() == origin.chat() || origin.user() < 0) {
            return origin.user() == origin.chat();
        }
        GetChatMember member = new GetChatMember(Long.toString(origin.chat()), origin.user());
        try {
            String status = api.call(member.getChatId(), TelegramApi.Patience.LASTING, client -> client.execute(member))
                    .getStatus();
            return status.equals("creator") || status.equals("administrator");
        } catch (Rejection rejection) {
            LOG.warn("Telegram would not say who is an admin: {}", rejection.getMessage());
            return false;
        }
    }
}
