package dev.arbitro.game.mahjong.rules.seating;

import dev.arbitro.game.mahjong.rules.Wind;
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
                1 + rounds.stream().flatMap(round -> round.players().stream()).reduce(0, Math::max);
        return Stream.of(new Past(entrants, rounds).meetings)
                        .flatMapToInt(IntStream::of)
                        .filter(times -> times > 1)
                        .count()
                / 2;
    }

    /** The reverse of {@link #of}. */
    public List<Integer> players() {
        return Stream.concat(seats.stream(), byes.stream()).toList();
    }

    /** From 1, for a player who has a seat. */
    public int tableOf(int player) {
        return seats.indexOf(player) / SEATS + 1;
    }

    public Wind windOf(int player) {
        return Wind.ALL.get(seats.indexOf(player) % SEATS);
    }

    public List<List<Integer>> tables() {
        return IntStream.range(0, seats.size() / SEATS)
                .mapToObj(table -> seats.subList(table * SEATS, (table + 1) * SEATS))
                .toList();
    }
}
