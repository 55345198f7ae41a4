/** Reads a text of Chinese Official or Hong Kong mahjong. Its tiles, melds and winds are read as in every family. */
@NullMarked
package dev.arbitro.game.mahjong.chinese.reading;

import org.jspecify.annotations.NullMarked;
