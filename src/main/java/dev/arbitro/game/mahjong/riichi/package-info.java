/** {@code /riichi}: the score of a Japanese win. */
@NullMarked
package dev.arbitro.game.mahjong.riichi;

import org.jspecify.annotations.NullMarked;
