/** Cards, decks and games, and the plain five-card evaluator that every ruling rests on. */
@NullMarked
package dev.arbitro.game.poker.rules;

import org.jspecify.annotations.NullMarked;
