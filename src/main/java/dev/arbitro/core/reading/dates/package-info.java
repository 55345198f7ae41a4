/** Days and periods as people type them: a lexer, and the phrases that a grammar takes. */
@NullMarked
package dev.arbitro.core.reading.dates;

import org.jspecify.annotations.NullMarked;
