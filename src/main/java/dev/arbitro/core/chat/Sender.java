package dev.arbitro.core.chat;

import dev.arbitro.core.store.ChatId;
import dev.arbitro.core.text.Language;
import java.util.Map;

/**
 * Who asks, and where.
 *
 * @param language the sender's own if Arbitro speaks it, else English
 * @param mayConfigure whether they may change the chat's settings
 * @param mentions display names by user id
 */
public record Sender(ChatId chat, String user, Language language, boolean mayConfigure, Map<String, String> mentions) {}
