/** Reads and writes tiles and melds. It knows no yaku. */
@NullMarked
package dev.arbitro.game.mahjong.notation;

import org.jspecify.annotations.NullMarked;
