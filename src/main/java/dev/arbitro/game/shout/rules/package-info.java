/** The shouts, and whether a run of letters is one. */
@NullMarked
package dev.arbitro.game.shout.rules;

import org.jspecify.annotations.NullMarked;
