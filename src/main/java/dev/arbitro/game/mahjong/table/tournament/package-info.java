/** Mahjong tournaments: rounds of ordinary tables. */
@NullMarked
package dev.arbitro.game.mahjong.table.tournament;

import org.jspecify.annotations.NullMarked;
