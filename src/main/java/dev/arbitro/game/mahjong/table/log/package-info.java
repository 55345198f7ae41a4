/** A table's entries, as they are stored and read back. */
@NullMarked
package dev.arbitro.game.mahjong.table.log;

import org.jspecify.annotations.NullMarked;
