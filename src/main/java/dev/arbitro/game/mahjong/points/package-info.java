/** {@code /points}: the payment table. */
@NullMarked
package dev.arbitro.game.mahjong.points;

import org.jspecify.annotations.NullMarked;
