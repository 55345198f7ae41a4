/** Who wins a showdown, what decided it, and where every chip goes. */
@NullMarked
package dev.arbitro.game.poker.rules.showdown;

import org.jspecify.annotations.NullMarked;
