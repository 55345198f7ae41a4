/** Calls to the Bot API through TelegramBots' client, with retries. */
@NullMarked
package dev.arbitro.platform.telegram.api;

import org.jspecify.annotations.NullMarked;
