/** The first stage: the tiles and the words that every family of mahjong has. */
@NullMarked
package dev.arbitro.game.mahjong.reading.scan.tiles;

import org.jspecify.annotations.NullMarked;
