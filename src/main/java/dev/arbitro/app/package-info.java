/** The program: its arguments and configuration, and the one place where games, platforms and the store meet. */
@NullMarked
package dev.arbitro.app;

import org.jspecify.annotations.NullMarked;
