/** Blinds, prizes and seats in a tournament. Players are numbers from 0. */
@NullMarked
package dev.arbitro.game.poker.rules.tournament;

import org.jspecify.annotations.NullMarked;
