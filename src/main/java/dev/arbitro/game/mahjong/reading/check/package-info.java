/** The third stage: refuses parts that cannot all be true. */
@NullMarked
package dev.arbitro.game.mahjong.reading.check;

import org.jspecify.annotations.NullMarked;
