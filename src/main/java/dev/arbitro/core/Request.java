package dev.arbitro.core;

import dev.arbitro.core.text.Language;
import java.util.Map;

/**
 * All that a command may know besides its text.
 *
 * @param inChat false for a one-shot command, {@code batch} and the like, which belong to no chat
 * @param mentions the display name of each user whom the text mentions as {@code <@id>}, by id
 */
public record Request(Language language, Settings settings, boolean inChat, Map<String, String> mentions) {

    public static Request outsideChat(Language language) {
        return new Request(language, Settings.NONE, false, Map.of());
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
