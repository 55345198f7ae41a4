/** Scores a win that another command has read inside its own sentence. */
@NullMarked
package dev.arbitro.game.mahjong.win;

import org.jspecify.annotations.NullMarked;
