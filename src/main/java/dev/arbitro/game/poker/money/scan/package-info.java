/** The words of a text about money. */
@NullMarked
package dev.arbitro.game.poker.money.scan;

import org.jspecify.annotations.NullMarked;
