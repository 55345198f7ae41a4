package dev.arbitro.game.poker.parsing;

import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.rules.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One way to share the typed cards among players, the boards and the dead cards. */
record Layout(
        Variant variant, List<Seat> seats, CardGroup board, List<Rerun> reruns, List<CardGroup> dead, Doubt doubt, boolean isUnusual) {
    /** All the groups that hold cards, in the order typed. */
    List<CardGroup> groups() {
        return Stream.of(seats.stream().map(Seat::hand), Stream.of(board), reruns.stream().map(Rerun::cards), dead.stream())
                .flatMap(groups -> groups)
                .filter(group -> !group.isEmpty())
                .sorted(Comparator.comparingInt(group -> group.word().position()))
                .toList();
    }

    /** With only those cards of the further boards that were dealt anew. */
    Layout withoutRepeatedCards(Language language) {
        if (reruns.isEmpty()) {
            return this;
        }
        CardReader reader = new CardReader(groups(), language);
        List<Rerun> dealt = reruns.stream().map(rerun -> rerun.withoutCardsOf(board, reader)).toList();
        return new Layout(variant, seats, board, dealt, dead, doubt, isUnusual);
    }

    List<Seat> showing() {
        return seats.stream().filter(seat -> !seat.folded()).toList();
    }
}
