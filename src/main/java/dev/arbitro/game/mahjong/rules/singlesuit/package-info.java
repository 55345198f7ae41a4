/** The single-suit game: fourteen tiles of one suit, scored by six conditions. */
@NullMarked
package dev.arbitro.game.mahjong.rules.singlesuit;

import org.jspecify.annotations.NullMarked;
