/** How the two families' fan, reasons and payments are put, in words and in pictures. */
@NullMarked
package dev.arbitro.game.mahjong.chinese.wording;

import org.jspecify.annotations.NullMarked;
