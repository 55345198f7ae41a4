/** Tiles, melds and the ways a hand splits into sets: what every mahjong rule is written in. */
@NullMarked
package dev.arbitro.game.mahjong.rules;

import org.jspecify.annotations.NullMarked;
