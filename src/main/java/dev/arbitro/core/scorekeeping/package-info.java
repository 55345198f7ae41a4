/** What every command that keeps score shares: finding a game, recording an entry once, edits, taps and the history. */
@NullMarked
package dev.arbitro.core.scorekeeping;

import org.jspecify.annotations.NullMarked;
