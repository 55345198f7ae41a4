/**
 * The stage after scanning and names. {@code DealGrammar} takes the {@code DealOptions}, has {@code PileGrammar} sort the
 * other terms into piles, and {@code Layouts} share those out as seats and boards. It gives {@code DealParts}.
 */
@NullMarked
package dev.arbitro.game.poker.reading.group;

import org.jspecify.annotations.NullMarked;
