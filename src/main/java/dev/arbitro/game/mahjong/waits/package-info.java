/** {@code /waits}: shanten, useful tiles and discards. */
@NullMarked
package dev.arbitro.game.mahjong.waits;

import org.jspecify.annotations.NullMarked;
