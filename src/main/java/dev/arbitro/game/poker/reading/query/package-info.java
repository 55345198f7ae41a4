/** What a text of cards comes to, and the settings that bear on it. */
@NullMarked
package dev.arbitro.game.poker.reading.query;

import org.jspecify.annotations.NullMarked;
