/** The Discord bot, on JDA. */
@NullMarked
package dev.arbitro.platform.discord;

import org.jspecify.annotations.NullMarked;
