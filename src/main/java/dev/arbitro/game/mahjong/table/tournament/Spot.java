package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.game.mahjong.table.log.Table;
import java.util.List;
import java.util.Optional;

/**
 * One table of a round.
 *
 * @param number from 1
 * @param seats who was given each, from East
 * @param table empty while it is not yet stored, or once it is removed
 */
record Spot(int number, int game, List<Integer> seats, Optional<Table> table, boolean isPlaying) {}
