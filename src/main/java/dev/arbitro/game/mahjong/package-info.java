/** Mahjong: the list of its commands and settings. Each command has a package of its own. */
@NullMarked
package dev.arbitro.game.mahjong;

import org.jspecify.annotations.NullMarked;
