/** Pictures of tiles: their faces, and their layout on the felt. */
@NullMarked
package dev.arbitro.game.mahjong.art;

import org.jspecify.annotations.NullMarked;
