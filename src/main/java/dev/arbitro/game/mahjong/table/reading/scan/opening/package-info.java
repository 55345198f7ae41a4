/** The words and options of the entry that begins a game. */
@NullMarked
package dev.arbitro.game.mahjong.table.reading.scan.opening;

import org.jspecify.annotations.NullMarked;
