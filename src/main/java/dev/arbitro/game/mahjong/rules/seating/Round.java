package dev.arbitro.game.mahjong.rules.seating;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One round's seats.
 *
 * @param seats four for each table, from East
 * @param byes those who sit out
 */
public record Round(List<Integer> seats, List<Integer> byes) {

    public static final int SEATS = 4;

    /** The tables are filled in this order, and those who are left sit out. */
    public static Round of(List<Integer> players) {
        int seated = players.size() - players.size() % SEATS;
        return new Round(List.copyOf(players.subList(0, seated)), List.copyOf(players.subList(seated, players.size())));
    }

    public List<List<Integer>> tables() {
        return IntStream.range(0, seats.size() / SEATS)
                .mapToObj(table -> seats.subList(table * SEATS, (table + 1) * SEATS))
                .toList();
    }
}
