/** {@code /players}: who is who in a chat. */
@NullMarked
package dev.arbitro.game.standings.players;

import org.jspecify.annotations.NullMarked;
