/** Reads what follows {@code /standings}. */
@NullMarked
package dev.arbitro.game.standings.reading;

import org.jspecify.annotations.NullMarked;
