/** The commands that belong to no game: help, start, hand and settings. */
@NullMarked
package dev.arbitro.core.builtin;

import org.jspecify.annotations.NullMarked;
