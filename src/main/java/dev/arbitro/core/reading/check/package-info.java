/** The fourth stage: gives the query of the one sensible reading, or the first fault. */
@NullMarked
package dev.arbitro.core.reading.check;

import org.jspecify.annotations.NullMarked;
