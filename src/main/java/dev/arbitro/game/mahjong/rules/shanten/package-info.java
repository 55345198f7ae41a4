/** How far a hand is from a win, and which tiles bring it closer. */
@NullMarked
package dev.arbitro.game.mahjong.rules.shanten;

import org.jspecify.annotations.NullMarked;
