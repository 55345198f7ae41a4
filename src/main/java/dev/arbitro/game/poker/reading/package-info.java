/** Reads the commands that take cards. Start at {@code DealReader}, which leads through scan, group and check to a query. */
@NullMarked
package dev.arbitro.game.poker.reading;

import org.jspecify.annotations.NullMarked;
