/** The keypads of the mahjong commands. */
@NullMarked
package dev.arbitro.game.mahjong.keypad;

import org.jspecify.annotations.NullMarked;
