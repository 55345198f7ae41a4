/** What the readers of all commands that keep score share: verbs, a game's number, the players, and questions. */
@NullMarked
package dev.arbitro.core.scorekeeping.reading;

import org.jspecify.annotations.NullMarked;
