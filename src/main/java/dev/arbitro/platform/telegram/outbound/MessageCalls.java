package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.reply.Attachment;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramApi.RetryPolicy;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.io.ByteArrayInputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.reactions.SetMessageReaction;
import org.telegram.telegrambots.meta.api.methods.send.SendDocument;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.send.SendPhoto;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.DeleteMessage;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageMedia;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.InputFile;
import org.telegram.telegrambots.meta.api.objects.ReplyParameters;
import org.telegram.telegrambots.meta.api.objects.media.InputMediaPhoto;
import org.telegram.telegrambots.meta.api.objects.reactions.ReactionTypeEmoji;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.ReplyKeyboard;

/** The single calls that send, edit and delete a message. */
public final class MessageCalls {

    private static final Logger LOG = LoggerFactory.getLogger(MessageCalls.class);
    private static final String PICTURE = "ruling.png";

    private final TelegramApi api;

    public MessageCalls(TelegramApi api) {
        this.api = api;
    }

    /** Returns the new message's id. */
    int sendText(Origin to, String html, @Nullable ReplyKeyboard markup, RetryPolicy retryPolicy)
            throws TelegramCallException {
        SendMessage message = text(to, html, markup);
        return api.callPaced(to.chat(), retryPolicy, client -> client.execute(message))
                .getMessageId();
    }

    static SendMessage text(Origin to, String html, @Nullable ReplyKeyboard markup) {
        SendMessage message = new SendMessage(Long.toString(to.chat()), html);
        message.setParseMode(ParseMode.HTML);
        message.setMessageThreadId(to.topic() == 0 ? null : to.topic());
        message.setReplyParameters(quoting(to));
        message.setReplyMarkup(markup);
        return message;
    }

    /** Returns the new message's id. */
    int sendPhoto(Origin to, RenderedReply.Image photo, String html, @Nullable ReplyKeyboard markup)
            throws TelegramCallException {
        // Built anew for each attempt, since an attempt uses the stream up.
        return api.callPaced(to.chat(), RetryPolicy.BRIEF, client -> {
                    SendPhoto message = new SendPhoto(
                            Long.toString(to.chat()), new InputFile(new ByteArrayInputStream(photo.png()), PICTURE));
                    message.setCaption(html);
                    message.setParseMode(ParseMode.HTML);
                    message.setMessageThreadId(to.topic() == 0 ? null : to.topic());
                    message.setReplyParameters(quoting(to));
                    message.setReplyMarkup(markup);
                    return client.execute(message);
                })
                .getMessageId();
    }

    /** Returns the new message's id. */
    int sendFile(Origin to, Attachment file, String html) throws TelegramCallException {
        return api.callPaced(to.chat(), RetryPolicy.HALF_A_MINUTE, client -> {
                    SendDocument message = new SendDocument(
                            Long.toString(to.chat()),
                            new InputFile(new ByteArrayInputStream(file.content()), file.name()));
                    message.setCaption(html);
                    message.setParseMode(ParseMode.HTML);
                    message.setMessageThreadId(to.topic() == 0 ? null : to.topic());
                    message.setReplyParameters(quoting(to));
                    return client.execute(message);
                })
                .getMessageId();
    }

    void editText(long chat, int message, String html, @Nullable InlineKeyboardMarkup buttons)
            throws TelegramCallException {
        EditMessageText edit = EditMessageText.builder()
                .chatId(chat)
                .messageId(message)
                .text(html)
                .parseMode(ParseMode.HTML)
                .replyMarkup(buttons)
                .build();
        api.callPaced(chat, RetryPolicy.FOR_A_DAY, client -> client.execute(edit));
    }

    void editPhoto(
            long chat, int message, RenderedReply.Image photo, String html, @Nullable InlineKeyboardMarkup buttons)
            throws TelegramCallException {
        api.callPaced(chat, RetryPolicy.HALF_A_MINUTE, client -> {
            InputMediaPhoto media = new InputMediaPhoto(new ByteArrayInputStream(photo.png()), PICTURE);
            media.setCaption(html);
            media.setParseMode(ParseMode.HTML);
            return client.execute(EditMessageMedia.builder()
                    .chatId(chat)
                    .messageId(message)
                    .media(media)
                    .replyMarkup(buttons)
                    .build());
        });
    }

    /** A refusal is only logged: the message may be gone already, or too old to delete. */
    void delete(long chat, int message) {
        DeleteMessage delete = new DeleteMessage(Long.toString(chat), message);
        try {
            api.call(delete.getChatId(), RetryPolicy.BRIEF, client -> client.execute(delete));
        } catch (TelegramCallException failure) {
            LOG.info("An outdated message could not be deleted: {}", failure.getMessage());
        }
    }

    /** Marks a player's message as taken. It is tried once, since a group may allow no reactions. */
    void react(Origin to) {
        SetMessageReaction reaction = SetMessageReaction.builder()
                .chatId(to.chat())
                .messageId(to.message())
                .reactionTypes(List.of(ReactionTypeEmoji.builder().emoji("👍").build()))
                .build();
        try {
            api.once(client -> client.execute(reaction));
        } catch (TelegramCallException failure) {
            LOG.debug("A reaction was refused: {}", failure.getMessage());
        }
    }

    /** The reply still goes out if the player has deleted their message meanwhile. */
    private static @Nullable ReplyParameters quoting(Origin to) {
        return to.message() == 0
                ? null
                : ReplyParameters.builder()
                        .messageId(to.message())
                        .allowSendingWithoutReply(true)
                        .build();
    }
}
