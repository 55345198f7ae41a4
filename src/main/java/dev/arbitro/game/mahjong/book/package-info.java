/** The rule book's chapters on riichi and on the single-suit game. */
@NullMarked
package dev.arbitro.game.mahjong.book;

import org.jspecify.annotations.NullMarked;
