/** Reads mahjong hands and values, in the stages scan, group and check. */
@NullMarked
package dev.arbitro.game.mahjong.reading;

import org.jspecify.annotations.NullMarked;
