package dev.arbitro.game.mahjong.rules.seating;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    public static long pairsMeetingTwice(List<Round> rounds) {
        int entrants =
                1 + rounds.stream().flatMap(round -> round.seats().stream()).reduce(0, Math::max);
        int[][] meetings = new int[entrants][entrants];
        rounds.forEach(round -> round.tables()
                .forEach(table -> table.forEach(
                        one -> table.stream().filter(other -> one < other).forEach(other -> meetings[one][other]++))));
        return Stream.of(meetings)
                .flatMapToInt(IntStream::of)
                .filter(times -> times > 1)
                .count();
    }

    /** The reverse of {@link #of}. */
    public List<Integer> players() {
        return Stream.concat(seats.stream(), byes.stream()).toList();
    }

    public List<List<Integer>> tables() {
        return IntStream.range(0, seats.size() / SEATS)
                .mapToObj(table -> seats.subList(table * SEATS, (table + 1) * SEATS))
                .toList();
    }
}
