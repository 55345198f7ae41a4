/** {@code /settle}: who pays whom. */
@NullMarked
package dev.arbitro.game.poker.settle;

import org.jspecify.annotations.NullMarked;
