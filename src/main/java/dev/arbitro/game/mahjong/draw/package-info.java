/** {@code /hand} for tiles. */
@NullMarked
package dev.arbitro.game.mahjong.draw;

import org.jspecify.annotations.NullMarked;
