/** {@code /standings}: the season, over any game's finished scores. */
@NullMarked
package dev.arbitro.game.standings;

import org.jspecify.annotations.NullMarked;
