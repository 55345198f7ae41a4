/** The Telegram bot, on TelegramBots' client, with a polling loop and a webhook of its own that lose nothing. */
@NullMarked
package dev.arbitro.platform.telegram;

import org.jspecify.annotations.NullMarked;
