/** What the readers of the poker commands share: players, boards, chips and options. */
@NullMarked
package dev.arbitro.game.poker.parsing;

import org.jspecify.annotations.NullMarked;
