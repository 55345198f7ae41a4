/** Turns a line's parts into an entry that the table's rules allow, or asks for the part that is missing. */
@NullMarked
package dev.arbitro.game.mahjong.table.reading.check;

import org.jspecify.annotations.NullMarked;
