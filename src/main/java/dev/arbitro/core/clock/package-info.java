/** A game's clock: its moves as entries of the log, what it shows, and when it rings. */
@NullMarked
package dev.arbitro.core.clock;

import org.jspecify.annotations.NullMarked;
