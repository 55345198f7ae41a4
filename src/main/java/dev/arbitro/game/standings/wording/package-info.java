/** The sentences and page buttons that the standings and the list of players share. */
@NullMarked
package dev.arbitro.game.standings.wording;

import org.jspecify.annotations.NullMarked;
