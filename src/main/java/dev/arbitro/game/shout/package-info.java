/** Words of power: the {@code /shout} command and its wording. */
@NullMarked
package dev.arbitro.game.shout;

import org.jspecify.annotations.NullMarked;
