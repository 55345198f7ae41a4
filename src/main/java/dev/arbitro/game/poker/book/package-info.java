/** The rule book's chapter on poker. */
@NullMarked
package dev.arbitro.game.poker.book;

import org.jspecify.annotations.NullMarked;
