package dev.arbitro.platform.telegram.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.arbitro.core.ChatId;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.text.Language;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who acted, where, and on which message. It is stored in the inbox as JSON, so its component names must not change.
 *
 * @param topic the forum topic, or 0
 * @param name the sender's display name; null where it is not needed, and in what the first release saved
 * @param user the sender, or the chat in whose name they wrote
 */
public record Origin(
        long chat,
        int topic,
        int message,
        long user,
        Language language,
        @Nullable String name) {
    public static final String PLATFORM = "telegram";

    public static ChatId chatId(long chat) {
        return new ChatId(PLATFORM, Long.toString(chat));
    }

    @JsonIgnore
    public boolean isInGroup() {
        return chat < 0;
    }

    /** The source tells apart the things that can be done to one message: sending it, an edit, a press. */
    public Sender sender(String source, Map<String, String> mentions) {
        Place place = new Place(chatId(chat), topic == 0 ? "" : Integer.toString(topic));
        return new Sender(
                place,
                Long.toString(user),
                Sender.Role.UNKNOWN,
                message + "/" + source,
                language,
                mentions,
                envelope(false, ""));
    }

    public Envelope envelope(boolean isEdit, String repliedLine) {
        return new Envelope(Objects.requireNonNullElse(name, ""), message, isEdit, repliedLine);
    }

    /** For an action that has no effect and mentions nobody. */
    public Sender sender() {
        return sender("", Map.of());
    }

    /** A supergroup numbers its messages from the start again, so there is none to quote. */
    public Origin movedTo(long supergroup) {
        return new Origin(supergroup, 0, 0, user, language, name);
    }

    public Origin outsideTopic() {
        return new Origin(chat, 0, message, user, language, name);
    }
}
