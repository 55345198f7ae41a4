/** The first stage: cuts a text into terms, and refuses nothing. */
@NullMarked
package dev.arbitro.core.reading.scan;

import org.jspecify.annotations.NullMarked;
