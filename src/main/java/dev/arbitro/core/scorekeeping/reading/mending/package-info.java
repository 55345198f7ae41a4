/** Reads the words that make a text a mend. The entry in it is for its game's own reader. */
@NullMarked
package dev.arbitro.core.scorekeeping.reading.mending;

import org.jspecify.annotations.NullMarked;
