/** The rule book's chapters on Chinese Official and Hong Kong mahjong. */
@NullMarked
package dev.arbitro.game.mahjong.chinese.book;

import org.jspecify.annotations.NullMarked;
