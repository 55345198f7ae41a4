/** Groups terms into options and piles of cards, and lays the piles out as seats and boards. */
@NullMarked
package dev.arbitro.game.poker.reading.group;

import org.jspecify.annotations.NullMarked;
