package dev.arbitro.game.mahjong.rules.seating;

import static dev.arbitro.game.mahjong.rules.seating.Round.SEATS;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Rounds in which no two players meet twice. A search alone finds far fewer. */
final class Designs {

    /** The orders q for which 3q + 1 players can all meet exactly once. */
    private static final Set<Integer> THREE_ROWS = Set.of(5, 9, 13, 17);

    private static final List<Integer> FIRST_OF_24 =
            List.of(1, 7, 14, 23, 3, 8, 20, 22, 5, 13, 17, 21, 2, 9, 11, 12, 0, 4, 6, 15, 10, 16, 18, 19);

    private Designs() {}

    /** For so many tables. There may be more rounds than are wanted, or fewer. */
    static List<Round> of(int tables, int wanted) {
        int players = tables * SEATS;
        if (players == FIRST_OF_24.size()) {
            return turning(FIRST_OF_24, 7, (a, b) -> (a + b) % 7);
        }
        if (players % 3 == 1 && THREE_ROWS.contains(players / 3)) {
            return threeRows(GaloisField.of(players / 3).orElseThrow());
        }
        if (tables < SEATS) {
            return List.of();
        }
        return GaloisField.of(tables)
                .map(field -> fourRows(tables, tables, field::plus, (round, row) -> field.times(row, round)))
                .orElseGet(() -> {
                    List<int[]> offsets = new Offsets(tables, wanted).search();
                    return fourRows(
                            tables,
                            offsets.size(),
                            (a, b) -> (a + b) % tables,
                            (round, row) -> offsets.get(round)[row]);
                });
    }

    /** A table takes one player from each of four rows, and each round shifts each row by an offset. */
    private static List<Round> fourRows(int tables, int rounds, IntBinaryOperator plus, IntBinaryOperator offset) {
        return IntStream.range(0, rounds)
                .mapToObj(round -> Round.of(IntStream.range(0, tables * SEATS)
                        .mapToObj(seat -> seat % SEATS * tables
                                + plus.applyAsInt(seat / SEATS, offset.applyAsInt(round, seat % SEATS)))
                        .toList()))
                .toList();
    }

    /** With i² = −1, ±a of each row sit with ±ia of the next. The three zeros join the one player who is in no row. */
    private static List<Round> threeRows(GaloisField field) {
        int q = field.order();
        int i = IntStream.range(0, q)
                .filter(root -> field.times(root, root) == field.negated(1))
                .findFirst()
                .orElseThrow();
        List<Integer> first = new ArrayList<>(List.of(0, q, 2 * q, 3 * q));
        for (int a = 1; a < q; a++) {
            if (!first.contains(a)) {
                int ia = field.times(i, a);
                for (int row = 0; row < 3; row++) {
                    int next = (row + 1) % 3;
                    first.addAll(List.of(
                            row * q + a, row * q + field.negated(a), next * q + ia, next * q + field.negated(ia)));
                }
            }
        }
        return turning(first, q, field::plus);
    }

    /** Each round adds its number to the players of three rows of q, and leaves any others where they are. */
    private static List<Round> turning(List<Integer> first, int q, IntBinaryOperator plus) {
        return IntStream.range(0, q)
                .mapToObj(round -> Round.of(first.stream()
                        .map(player -> player < 3 * q ? player / q * q + plus.applyAsInt(player % q, round) : player)
                        .toList()))
                .toList();
    }
}
