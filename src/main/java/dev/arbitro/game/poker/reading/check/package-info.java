/** The last stage: whether the seats and boards are a legal deal. {@code DealCheck} runs the other checks. */
@NullMarked
package dev.arbitro.game.poker.reading.check;

import org.jspecify.annotations.NullMarked;
