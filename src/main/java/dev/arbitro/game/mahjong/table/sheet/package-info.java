/** Each family's score sheet, as {@code /table} sees it. */
@NullMarked
package dev.arbitro.game.mahjong.table.sheet;

import org.jspecify.annotations.NullMarked;
