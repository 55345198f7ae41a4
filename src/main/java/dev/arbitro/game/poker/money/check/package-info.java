/** The checks that texts about money share: one currency, a list of players, and what each won or lost. */
@NullMarked
package dev.arbitro.game.poker.money.check;

import org.jspecify.annotations.NullMarked;
