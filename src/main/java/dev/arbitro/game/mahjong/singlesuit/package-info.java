/** {@code /mahjong}: the single-suit game. */
@NullMarked
package dev.arbitro.game.mahjong.singlesuit;

import org.jspecify.annotations.NullMarked;
