/** The checks that every text about money gets. */
@NullMarked
package dev.arbitro.game.poker.money.check;

import org.jspecify.annotations.NullMarked;
