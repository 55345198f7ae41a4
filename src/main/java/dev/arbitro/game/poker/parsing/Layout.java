package dev.arbitro.game.poker.parsing;

import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.rules.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One way to share the typed cards among players, the board and the dead cards. */
record Layout(
        Variant variant, List<Seat> seats, CardGroup board, List<CardGroup> dead, Doubt doubt, boolean isUnusual) {
    /** All the groups that hold cards, in the order typed. */
    List<CardGroup> groups() {
        return Stream.of(seats.stream().map(Seat::hand), Stream.of(board), dead.stream())
                .flatMap(groups -> groups)
                .filter(group -> !group.isEmpty())
                .sorted(Comparator.comparingInt(group -> group.word().position()))
                .toList();
    }

    List<Seat> showing() {
        return seats.stream().filter(seat -> !seat.folded()).toList();
    }
}
