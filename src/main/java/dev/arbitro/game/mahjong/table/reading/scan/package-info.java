/** The words of what happens at a table. */
@NullMarked
package dev.arbitro.game.mahjong.table.reading.scan;

import org.jspecify.annotations.NullMarked;
