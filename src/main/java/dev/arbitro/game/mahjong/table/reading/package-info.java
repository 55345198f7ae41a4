/** Reads what is typed after {@code /table}. */
@NullMarked
package dev.arbitro.game.mahjong.table.reading;

import org.jspecify.annotations.NullMarked;
