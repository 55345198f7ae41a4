package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.text.Clip;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import dev.arbitro.platform.telegram.inbound.Event;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatAdministrators;

/** The calls that put no message in a chat. */
public final class QueryCalls {

    private static final Logger LOG = LoggerFactory.getLogger(QueryCalls.class);

    private static final int MAX_POP_UP_LENGTH = 200;

    private final TelegramApi api;

    public QueryCalls(TelegramApi api) {
        this.api = api;
    }

    /** Stops a button's spinner, perhaps with a notice. */
    public void acknowledge(Event.PressReceipt receipt) {
        AnswerCallbackQuery acknowledgement = new AnswerCallbackQuery(receipt.query());
        String notice = receipt.popUp() == null ? receipt.echo() : receipt.popUp();
        if (notice != null) {
            acknowledgement.setText(Clip.to(MAX_POP_UP_LENGTH, notice));
            acknowledgement.setShowAlert(receipt.popUp() != null);
        }
        answer(acknowledgement);
    }

    public void answer(BotApiMethod<Boolean> answer) {
        try {
            api.call(answer, TelegramApi.RetryPolicy.BRIEF);
        } catch (TelegramCallException failure) {
            LOG.info("A query could not be answered: {}", failure.getMessage());
        }
    }

    public boolean isAdmin(Origin origin) {
        // The chat and the sender are one in a private chat, and for an anonymous admin. Any other chat is a channel.
        if (origin.user() == origin.chat() || origin.user() < 0) {
            return origin.user() == origin.chat();
        }
        // Unlike getChatMember, this works for a bot that is not an admin itself.
        GetChatAdministrators admins = new GetChatAdministrators(Long.toString(origin.chat()));
        try {
            return api.call(admins, TelegramApi.RetryPolicy.FOR_A_DAY).stream()
                    .anyMatch(admin -> admin.getUser().getId() == origin.user());
        } catch (TelegramCallException failure) {
            LOG.warn("Telegram would not say who is an admin: {}", failure.getMessage());
            return false;
        }
    }
}
