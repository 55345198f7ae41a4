package dev.arbitro.platform.telegram;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.store.ChatId;
import dev.arbitro.core.text.Language;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What of an update is needed to answer it. It waits in the inbox as JSON, so a later release must still read these
 * names.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "event")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Event.Said.class, name = "said"),
    @JsonSubTypes.Type(value = Event.Pressed.class, name = "pressed"),
    @JsonSubTypes.Type(value = Event.Receipt.class, name = "receipt"),
    @JsonSubTypes.Type(value = Event.Inline.class, name = "inline"),
    @JsonSubTypes.Type(value = Event.Moved.class, name = "moved"),
    @JsonSubTypes.Type(value = Event.TooOften.class, name = "too-often"),
    @JsonSubTypes.Type(value = Event.Busy.class, name = "busy")
})
sealed interface Event {

    /** Events of one lane are answered in order. */
    String lane();

    /**
     * Who acted, where, and on which message.
     *
     * @param topic the forum topic, or 0
     * @param user the sender, or the chat in whose name they wrote
     */
    record Origin(long chat, int topic, int message, long user, Language language) {

        static final String PLATFORM = "telegram";

        static ChatId chatId(long chat) {
            return new ChatId(PLATFORM, Long.toString(chat));
        }

        Sender sender(boolean mayConfigure, Map<String, String> mentions) {
            return new Sender(chatId(chat), Long.toString(user), language, mayConfigure, mentions);
        }

        /** For an ask that changes no setting and mentions nobody. */
        Sender sender() {
            return sender(false, Map.of());
        }

        /** A supergroup numbers its messages afresh, so there is none to quote. */
        Origin movedTo(long supergroup) {
            return new Origin(supergroup, 0, 0, user, language);
        }

        Origin outsideTopic() {
            return new Origin(chat, 0, message, user, language);
        }
    }

    /** An event that is answered in its chat, in turn. */
    sealed interface InChat extends Event {

        Origin origin();

        @Override
        default String lane() {
            return Long.toString(origin().chat());
        }
    }

    /**
     * A command, or plain text that may answer a dialogue.
     *
     * @param isReply whether it answers one of the bot's messages
     * @param date when it was sent or last edited, in seconds since 1970
     */
    record Said(Origin origin, String text, Map<String, String> mentions, boolean isReply, boolean edited, long date)
            implements InChat {}

    record TooOften(Origin origin, long seconds) implements InChat {}

    /** It does not wait in the lane that it is about. */
    record Busy(Origin origin) implements Event {

        @Override
        public String lane() {
            return "busy/" + origin.chat();
        }
    }

    /**
     * A button.
     *
     * @param query null if a {@link Receipt} acknowledges the press
     * @param commandLine the last line of the message that it is under
     */
    record Pressed(Origin origin, @Nullable String query, String data, String commandLine, boolean onPhoto)
            implements InChat {

        Pressed acknowledged() {
            return new Pressed(origin, null, data, commandLine, onPhoto);
        }
    }

    /** The acknowledgement of a press that must wait, or is turned away. */
    record Receipt(String query, @Nullable String popUp) implements Event {

        @Override
        public String lane() {
            return "receipt/" + query;
        }
    }

    /** An inline query, whose origin is the user's own chat with the bot. */
    record Inline(Origin origin, String query, String text) implements Event {

        @Override
        public String lane() {
            return "inline/" + origin.user();
        }
    }

    /** A group became a supergroup. It shares the new chat's lane, so the settings arrive before its commands. */
    record Moved(long from, long to) implements Event {

        @Override
        public String lane() {
            return Long.toString(to);
        }
    }
}
