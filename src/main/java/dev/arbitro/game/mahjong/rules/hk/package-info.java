/** Hong Kong mahjong: the values and payments of the Hong Kong Mahjong Association, with the usual flowers. */
@NullMarked
package dev.arbitro.game.mahjong.rules.hk;

import org.jspecify.annotations.NullMarked;
