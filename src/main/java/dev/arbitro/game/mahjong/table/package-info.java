/** {@code /table}: keeps the score of a riichi game. */
@NullMarked
package dev.arbitro.game.mahjong.table;

import org.jspecify.annotations.NullMarked;
