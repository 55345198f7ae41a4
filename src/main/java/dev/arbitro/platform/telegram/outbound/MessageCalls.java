package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.reply.Attachment;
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
        message.setMessageThreadId(topicOf(to));
        message.setReplyParameters(quoting(to));
        message.setReplyMarkup(markup);
        return message;
    }

    /** Sends a reply's first message, and returns its id. A picture gives up soonest, since its text can replace it. */
    int sendFirst(Origin to, OutgoingReply reply, RetryPolicy forText) throws TelegramCallException {
        String chat = Long.toString(to.chat());
        String html = reply.messages().get(0);
        // An upload is built anew for each attempt, since an attempt uses its stream up.
        if (reply.file().isPresent()) {
            Attachment file = reply.file().get();
            return api.callPaced(to.chat(), RetryPolicy.HALF_A_MINUTE, client -> {
                SendDocument message = new SendDocument(chat, upload(file.content(), file.name()));
                message.setCaption(html);
                message.setParseMode(ParseMode.HTML);
                message.setMessageThreadId(topicOf(to));
                message.setReplyParameters(quoting(to));
                return client.execute(message).getMessageId();
            });
        }
        if (reply.photo().isPresent()) {
            return api.callPaced(to.chat(), RetryPolicy.BRIEF, client -> {
                SendPhoto message =
                        new SendPhoto(chat, upload(reply.photo().get().png(), PICTURE));
                message.setCaption(html);
                message.setParseMode(ParseMode.HTML);
                message.setMessageThreadId(topicOf(to));
                message.setReplyParameters(quoting(to));
                message.setReplyMarkup(reply.markup());
                return client.execute(message).getMessageId();
            });
        }
        return sendText(to, html, reply.markup(), forText);
    }

    /** Makes a message into a reply's first. */
    void edit(long chat, int message, OutgoingReply reply) throws TelegramCallException {
        String html = reply.messages().get(0);
        if (reply.photo().isEmpty()) {
            EditMessageText edit = EditMessageText.builder()
                    .chatId(chat)
                    .messageId(message)
                    .text(html)
                    .parseMode(ParseMode.HTML)
                    .replyMarkup(reply.buttons())
                    .build();
            api.callPaced(chat, RetryPolicy.FOR_A_DAY, client -> client.execute(edit));
            return;
        }
        api.callPaced(chat, RetryPolicy.HALF_A_MINUTE, client -> {
            InputMediaPhoto media = new InputMediaPhoto(
                    new ByteArrayInputStream(reply.photo().get().png()), PICTURE);
            media.setCaption(html);
            media.setParseMode(ParseMode.HTML);
            return client.execute(EditMessageMedia.builder()
                    .chatId(chat)
                    .messageId(message)
                    .media(media)
                    .replyMarkup(reply.buttons())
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
            api.once(reaction);
        } catch (TelegramCallException failure) {
            LOG.debug("A reaction was refused: {}", failure.getMessage());
        }
    }

    private static InputFile upload(byte[] content, String name) {
        return new InputFile(new ByteArrayInputStream(content), name);
    }

    private static @Nullable Integer topicOf(Origin to) {
        return to.topic() == 0 ? null : to.topic();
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
