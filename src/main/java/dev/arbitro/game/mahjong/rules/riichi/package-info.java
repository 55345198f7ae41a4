/** Japanese scoring: the readings of a winning hand, their yaku and fu, and who pays what. */
@NullMarked
package dev.arbitro.game.mahjong.rules.riichi;

import org.jspecify.annotations.NullMarked;
