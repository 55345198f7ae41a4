/** The words that several poker commands share. */
@NullMarked
package dev.arbitro.game.poker.wording;

import org.jspecify.annotations.NullMarked;
