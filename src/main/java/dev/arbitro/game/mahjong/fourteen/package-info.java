/** Makes a winning hand of the tiles that were typed, in any family of mahjong, or says why they are too many or too few. */
@NullMarked
package dev.arbitro.game.mahjong.fourteen;

import org.jspecify.annotations.NullMarked;
