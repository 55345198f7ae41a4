/** The contract between the games and the platforms. */
@NullMarked
package dev.arbitro.core;

import org.jspecify.annotations.NullMarked;
