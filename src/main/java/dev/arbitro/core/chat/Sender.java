package dev.arbitro.core.chat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.Upload;
import dev.arbitro.core.text.Language;
import java.util.Map;
import java.util.Optional;

/**
 * Who acts, and where.
 *
 * @param source the id of the message or press, which is the same whenever the platform delivers it
 * @param language the sender's own if Arbitro speaks it, else English
 * @param mentions display names by user id
 */
public record Sender(
        Place place,
        String user,
        Role role,
        String source,
        Language language,
        Map<String, String> mentions,
        Envelope envelope) {
    public Sender(Place place, String user, Role role, String source, Language language, Map<String, String> mentions) {
        this(place, user, role, source, language, mentions, Envelope.NONE);
    }

    /** The sender's rights in the chat. */
    public enum Role {
        ADMIN,
        MEMBER,
        /** Finding out costs a call, so the platform waits for {@link Response.Kind#ROLE_NEEDED}. */
        UNKNOWN
    }

    public ChatId chat() {
        return place.chat();
    }

    public Sender withRole(Role known) {
        return new Sender(place, user, known, source, language, mentions, envelope);
    }

    public Sender with(Envelope known) {
        return new Sender(place, user, role, source, language, mentions, known);
    }

    public Sender sending(Optional<Upload> file) {
        return with(envelope.with(file));
    }

    /** All presses of one refusal's repair share a source, so they count once, and they act as an edit of that message. */
    Sender repairing() {
        Envelope mended = new Envelope(envelope.senderName(), envelope.message(), true, "").with(envelope.posting());
        return new Sender(place, user, role, "repair/" + envelope.message(), language, mentions, mended);
    }
}
