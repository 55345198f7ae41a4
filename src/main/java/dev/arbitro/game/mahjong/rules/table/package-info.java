/** A whole game of riichi: payments, the deal, its end and the results. */
@NullMarked
package dev.arbitro.game.mahjong.rules.table;

import org.jspecify.annotations.NullMarked;
