/** Helpers that the tests share. */
@NullMarked
package dev.arbitro.testing;

import org.jspecify.annotations.NullMarked;
