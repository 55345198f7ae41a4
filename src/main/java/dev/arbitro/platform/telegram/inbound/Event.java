package dev.arbitro.platform.telegram.inbound;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.platform.telegram.api.Origin;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an update that are needed to answer it. It waits in the inbox as JSON, so a later release must still read these
 * names.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "event")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Event.TextMessage.class, name = "said"),
    @JsonSubTypes.Type(value = Event.ButtonPress.class, name = "pressed"),
    @JsonSubTypes.Type(value = Event.PressReceipt.class, name = "receipt"),
    @JsonSubTypes.Type(value = Event.Inline.class, name = "inline"),
    @JsonSubTypes.Type(value = Event.ChatMigrated.class, name = "moved"),
    @JsonSubTypes.Type(value = Event.RateLimited.class, name = "too-often"),
    @JsonSubTypes.Type(value = Event.Busy.class, name = "busy")
})
public sealed interface Event {

    /** Events with the same key are answered in order. */
    String queueKey();

    /** An event that is answered in its chat, in turn. */
    sealed interface InChat extends Event {

        Origin origin();

        @Override
        default String queueKey() {
            return Long.toString(origin().chat());
        }
    }

    /**
     * A command, or plain text that may be meant for the bot.
     *
     * @param isReply whether it answers one of the bot's messages
     * @param repliedLine the command line of that message, or the bare command of a refusal; else null
     * @param date when it was sent or last edited, in seconds since 1970
     * @param file the one that it carries or replies to, if its command takes one
     */
    record TextMessage(
            Origin origin,
            String text,
            Map<String, String> mentions,
            boolean isReply,
            @Nullable String repliedLine,
            boolean edited,
            long date,
            @Nullable File file)
            implements InChat {
        /** Each version of an edited message is a source of its own. */
        public Sender sender() {
            return origin.sender(date + "/" + Checksum.of(text), mentions)
                    .with(origin.envelope(edited, Objects.requireNonNullElse(repliedLine, "")));
        }
    }

    /** A document, which Telegram keeps under its id. The size is 0 if it is not given. */
    record File(String id, long size) {}

    record RateLimited(Origin origin, long seconds) implements InChat {}

    /** It has a queue of its own, because the chat's queue is full. */
    record Busy(Origin origin) implements Event {

        @Override
        public String queueKey() {
            return "busy/" + origin.chat();
        }
    }

    /**
     * A button.
     *
     * @param query null if a {@link PressReceipt} acknowledges the press
     * @param commandLine the line that it acts on, from the message that it is under
     * @param id Telegram's id of the press; null in what the first release saved
     * @param label what the button says; null in what the first release saved
     */
    record ButtonPress(
            Origin origin,
            @Nullable String query,
            String data,
            String commandLine,
            boolean onPhoto,
            @Nullable String id,
            @Nullable String label)
            implements InChat {
        ButtonPress acknowledged() {
            return new ButtonPress(origin, null, data, commandLine, onPhoto, id, label);
        }

        public Sender sender() {
            return origin.sender("press/" + id, Map.of());
        }
    }

    /** The acknowledgement of a press that must wait, or is dropped. A pop-up must be dismissed, and an echo fades. */
    record PressReceipt(
            String query, @Nullable String popUp, @Nullable String echo) implements Event {

        @Override
        public String queueKey() {
            return "receipt/" + query;
        }
    }

    /** An inline query, whose origin is the user's own chat with the bot. */
    record Inline(Origin origin, String query, String text) implements Event {

        @Override
        public String queueKey() {
            return "inline/" + origin.user();
        }
    }

    /** A group became a supergroup. It shares the new chat's queue, so its settings and games arrive before its commands. */
    record ChatMigrated(long from, long to) implements Event {

        @Override
        public String queueKey() {
            return Long.toString(to);
        }
    }
}
