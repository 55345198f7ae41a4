/** Suggestions for a mahjong text that is still being typed. */
@NullMarked
package dev.arbitro.game.mahjong.hints;

import org.jspecify.annotations.NullMarked;
