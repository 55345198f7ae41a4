/** The commands that belong to no game: help, start, rules, hand and settings. */
@NullMarked
package dev.arbitro.core.builtin;

import org.jspecify.annotations.NullMarked;
