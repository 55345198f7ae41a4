/** What {@code /tournament} does for every game. Each game adds a {@link dev.arbitro.core.tournament.format.Format}. */
@NullMarked
package dev.arbitro.core.tournament;

import org.jspecify.annotations.NullMarked;
