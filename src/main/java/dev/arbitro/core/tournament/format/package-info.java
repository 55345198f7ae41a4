/** What a game implements and uses to have tournaments. */
@NullMarked
package dev.arbitro.core.tournament.format;

import org.jspecify.annotations.NullMarked;
