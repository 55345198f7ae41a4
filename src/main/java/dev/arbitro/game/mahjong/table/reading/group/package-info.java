/** Finds a line's verb, and gives each name and number its role. */
@NullMarked
package dev.arbitro.game.mahjong.table.reading.group;

import org.jspecify.annotations.NullMarked;
