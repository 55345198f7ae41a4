/** {@code /odds}: exact chances and outs. */
@NullMarked
package dev.arbitro.game.poker.odds;

import org.jspecify.annotations.NullMarked;
