/** Reads what players type about tiles and wins, and writes it back. Readers go left to right and stop at the first fault. */
@NullMarked
package dev.arbitro.game.mahjong.notation;

import org.jspecify.annotations.NullMarked;
