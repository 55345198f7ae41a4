/** Entering a hand by taps: {@code /pick}, and what all keypads share. */
@NullMarked
package dev.arbitro.core.keypad;

import org.jspecify.annotations.NullMarked;
