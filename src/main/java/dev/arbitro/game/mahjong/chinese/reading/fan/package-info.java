/** The names of the fan. */
@NullMarked
package dev.arbitro.game.mahjong.chinese.reading.fan;

import org.jspecify.annotations.NullMarked;
