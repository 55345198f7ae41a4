/** Who sits where in a tournament. Players are numbers from 0, and a seed decides all that is left to chance. */
@NullMarked
package dev.arbitro.game.mahjong.rules.seating;

import org.jspecify.annotations.NullMarked;
