/** The words of a question about a hand, in any family of mahjong. */
@NullMarked
package dev.arbitro.game.mahjong.reading.scan.asking;

import org.jspecify.annotations.NullMarked;
