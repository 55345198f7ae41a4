/** Chinese Official mahjong: the World Mahjong Organization's Competition Rules of 2006, known as the Green Book. */
@NullMarked
package dev.arbitro.game.mahjong.rules.mcr;

import org.jspecify.annotations.NullMarked;
