/** The scoreboard: its words, its picture and its buttons. */
@NullMarked
package dev.arbitro.game.mahjong.table.board;

import org.jspecify.annotations.NullMarked;
