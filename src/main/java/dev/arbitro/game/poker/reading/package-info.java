/**
 * Reads the commands that take cards. {@code DealReader} takes a text through {@code scan.CardScanner}, {@code
 * group.DealGrammar} and {@code check.DealCheck} to a {@code query.DealQuery}. The other classes here only use it.
 */
@NullMarked
package dev.arbitro.game.poker.reading;

import org.jspecify.annotations.NullMarked;
