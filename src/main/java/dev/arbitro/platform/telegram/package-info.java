/** The Telegram bot: it joins the inbound and the outbound side. */
@NullMarked
package dev.arbitro.platform.telegram;

import org.jspecify.annotations.NullMarked;
