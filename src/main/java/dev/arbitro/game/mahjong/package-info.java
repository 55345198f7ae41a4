/** Mahjong: {@code /mahjong}, {@code /riichi}, {@code /waits} and {@code /points}, and the wording of their replies. */
@NullMarked
package dev.arbitro.game.mahjong;

import org.jspecify.annotations.NullMarked;
