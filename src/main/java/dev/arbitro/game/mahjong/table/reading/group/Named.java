package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A player, and the word that names them.
 *
 * @param seat {@link #STRANGER} for a name that is not at the table
 */
public record Named(int seat, Word word) {

    public static final int STRANGER = -1;

    public static Set<Integer> seatsOf(List<Named> players) {
        return players.stream().map(Named::seat).collect(Collectors.toSet());
    }
}
