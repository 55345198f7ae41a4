/** What a text of Chinese Official or Hong Kong mahjong asks, as values that print back as a text. */
@NullMarked
package dev.arbitro.game.mahjong.chinese.query;

import org.jspecify.annotations.NullMarked;
