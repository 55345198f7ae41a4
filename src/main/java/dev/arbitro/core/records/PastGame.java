package dev.arbitro.core.records;

import dev.arbitro.core.log.Participant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * A game as a file has it.
 *
 * @param seats each with another player
 * @param currency its sign, or empty
 * @param isExported whether Arbitro wrote the file, and so has checked the game before
 */
public record PastGame(LocalDate day, List<Seat> seats, String currency, boolean isExported) {

    /** In place of a figure that the file lacks. A large file's seats could not afford an {@code OptionalLong} each. */
    public static final long NONE = Long.MIN_VALUE;

    /** Each figure is in thousandths of the one in the file. A game for money always has a result and a buy-in. */
    public record Seat(Participant player, long score, long result, long buyIn, long place) {}

    public List<Participant> players() {
        return seats.stream().map(Seat::player).toList();
    }

    /** By seat, if every seat has it. */
    public Optional<List<Long>> all(ToLongFunction<Seat> figure) {
        return Optional.of(seats.stream().map(figure::applyAsLong).toList()).filter(all -> !all.contains(NONE));
    }

    /** From 1, where the order puts the best seat first. Those who tie each have the mean of their places. */
    public double placeOf(int seat, Comparator<Integer> order) {
        double place = 0.5;
        for (int other = 0; other < seats.size(); other++) {
            place += (1 - Integer.signum(order.compare(other, seat))) / 2.0;
        }
        return place;
    }
}
