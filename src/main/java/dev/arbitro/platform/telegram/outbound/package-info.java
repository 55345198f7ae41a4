/** From a response to Telegram messages, edits and answers to queries. */
@NullMarked
package dev.arbitro.platform.telegram.outbound;

import org.jspecify.annotations.NullMarked;
