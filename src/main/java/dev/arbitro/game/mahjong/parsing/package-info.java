/** What the readers of the mahjong commands share: terms, hands and table options. */
@NullMarked
package dev.arbitro.game.mahjong.parsing;

import org.jspecify.annotations.NullMarked;
