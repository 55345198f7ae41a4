/** What the queries of the riichi commands share: the situation of a win, and the table's options. */
@NullMarked
package dev.arbitro.game.mahjong.query;

import org.jspecify.annotations.NullMarked;
