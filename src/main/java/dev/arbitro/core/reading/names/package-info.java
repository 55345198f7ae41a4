/** The second stage: says which words may be players, and on what evidence. */
@NullMarked
package dev.arbitro.core.reading.names;

import org.jspecify.annotations.NullMarked;
