/** Reads cards, players and options as they are typed, and refuses the first fault in the text. */
@NullMarked
package dev.arbitro.game.poker.notation;

import org.jspecify.annotations.NullMarked;
