/** What players owe each other over all their settled games. */
@NullMarked
package dev.arbitro.game.poker.money.debts;

import org.jspecify.annotations.NullMarked;
