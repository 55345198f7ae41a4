/** The words that several mahjong commands share. */
@NullMarked
package dev.arbitro.game.mahjong.wording;

import org.jspecify.annotations.NullMarked;
