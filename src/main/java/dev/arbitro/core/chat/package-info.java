/** What every chat platform needs around the referee: settings, dialogues, buttons, queues and rate limits. */
@NullMarked
package dev.arbitro.core.chat;

import org.jspecify.annotations.NullMarked;
