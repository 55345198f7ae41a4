package dev.arbitro.platform.telegram;

import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.PromptStore;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.Storage;

/** What the Telegram bot keeps in the store. */
public record TelegramStores(Inbox inbox, ReplyLinks links, PromptStore prompts, Storage chats) {}
