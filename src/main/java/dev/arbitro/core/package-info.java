/** The contract between the games and the platforms, and the referee that stands between them. */
@NullMarked
package dev.arbitro.core;

import org.jspecify.annotations.NullMarked;
