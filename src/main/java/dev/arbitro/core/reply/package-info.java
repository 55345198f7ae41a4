/** What a player is shown, in a form that knows no platform. */
@NullMarked
package dev.arbitro.core.reply;

import org.jspecify.annotations.NullMarked;
