package dev.arbitro.game.mahjong.rules.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** An amount for each player. A player is known by their first seat: 0 began as East. */
public record Points(List<Integer> bySeat) {
    public static Points each(int players, int amount) {
        return new Points(Collections.nCopies(players, amount));
    }

    public int of(int seat) {
        return bySeat.get(seat);
    }

    public int players() {
        return bySeat.size();
    }

    public List<Integer> seats() {
        return IntStream.range(0, players()).boxed().toList();
    }

    public int sum() {
        return bySeat.stream().mapToInt(Integer::intValue).sum();
    }

    /** The seats from the most points to the fewest, and the earlier of equal ones first. */
    public List<Integer> ranking() {
        return seats().stream()
                .sorted(Comparator.comparingInt(seat -> -of(seat)))
                .toList();
    }

    public Points plus(int seat, int amount) {
        List<Integer> changed = new ArrayList<>(bySeat);
        changed.set(seat, of(seat) + amount);
        return new Points(List.copyOf(changed));
    }

    public Points plus(Points other) {
        return new Points(
                seats().stream().map(seat -> of(seat) + other.of(seat)).toList());
    }

    public Points map(IntUnaryOperator change) {
        return new Points(bySeat.stream().map(change::applyAsInt).toList());
    }

    public Points moved(int from, int to, int amount) {
        return plus(from, -amount).plus(to, amount);
    }
}
