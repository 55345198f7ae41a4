/** What {@code /riichi} and {@code /points} share: the rule set in force, and who pays what. */
@NullMarked
package dev.arbitro.game.mahjong.payment;

import org.jspecify.annotations.NullMarked;
