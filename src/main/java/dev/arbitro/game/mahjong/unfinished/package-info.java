/** The replies about a hand that has not won, in any family of mahjong: the tiles that help it, and what to discard. */
@NullMarked
package dev.arbitro.game.mahjong.unfinished;

import org.jspecify.annotations.NullMarked;
