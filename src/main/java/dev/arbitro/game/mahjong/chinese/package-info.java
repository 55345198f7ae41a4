/**
 * {@code /mcr} and {@code /hk}, and the two families' part in {@code /waits} and {@code /points}. One command serves both: all
 * that tells them apart is in their rules.
 */
@NullMarked
package dev.arbitro.game.mahjong.chinese;

import org.jspecify.annotations.NullMarked;
