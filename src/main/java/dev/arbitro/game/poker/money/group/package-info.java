/** Groups a text about money into clauses: who, and what they did with how much. */
@NullMarked
package dev.arbitro.game.poker.money.group;

import org.jspecify.annotations.NullMarked;
