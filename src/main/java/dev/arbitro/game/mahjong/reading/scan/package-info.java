/** The first stage: the words of riichi. */
@NullMarked
package dev.arbitro.game.mahjong.reading.scan;

import org.jspecify.annotations.NullMarked;
