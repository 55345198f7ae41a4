package dev.arbitro.core;

import dev.arbitro.core.log.Evenings;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that a command may know besides its text.
 *
 * @param caller empty for a one-shot command, {@code batch} and a preview, which belong to no chat
 * @param mentions the display name of each user whom the text mentions as {@code <@id>}, by id
 */
public record Request(Language language, Settings settings, Optional<Caller> caller, Map<String, String> mentions) {
    private static final Pattern MENTION = Pattern.compile("<@!?\\d+>");

    /**
     * Who asks, where and when.
     *
     * @param hostZone holds for a chat that has chosen no zone
     * @param source the id of the message or press, which is the same whenever the platform delivers it
     */
    public record Caller(
            String user, Place place, Instant time, ZoneId hostZone, String source, Envelope envelope, GameLog log) {
        /** The entry that this message or press adds to a log that stands at {@code head}. */
        public LogEntry entry(String text, LogHead head) {
            return new LogEntry(
                    text, head.revision() + 1, source, envelope.message(), user, envelope.senderName(), time);
        }
    }

    public static Request outsideChat(Language language) {
        return new Request(language, Settings.NONE, Optional.empty(), Map.of());
    }

    public boolean inChat() {
        return caller.isPresent();
    }

    /** For a command that keeps score, which it cannot do in a preview. */
    public Caller requireCaller() {
        return caller.orElseThrow(() -> Refusal.of(CommonError.NOT_ALLOWED, 0, Bundle.CORE.say("log.no-chat"))
                .toException());
    }

    /** When the caller asks, in the chat's zone. */
    public ZonedDateTime now() {
        Caller asking = requireCaller();
        return asking.time().atZone(settings.find(Setting.ZONE).orElse(asking.hostZone()));
    }

    /** The day of a game that begins now. */
    public LocalDate today() {
        return Evenings.dayOf(now());
    }

    /** The chat's players. Outside a chat there are none. */
    public WhoIsWho players() {
        return caller.map(asking -> asking.log().players()).orElse(WhoIsWho.NONE);
    }

    public Request withoutCaller() {
        return new Request(language, settings, Optional.empty(), mentions);
    }

    /** The text with each mention replaced by its display name. */
    public String withDisplayNames(String text) {
        return MENTION.matcher(text).replaceAll(mention -> Matcher.quoteReplacement(displayName(mention.group())));
    }

    /** The name to show for a typed one: itself, unless it is a mention. */
    public String displayName(String typed) {
        if (!typed.startsWith("<@") || !typed.endsWith(">")) {
            return typed;
        }
        String id = typed.substring(typed.startsWith("<@!") ? 3 : 2, typed.length() - 1);
        return mentions.getOrDefault(id, "@" + id);
    }
}
