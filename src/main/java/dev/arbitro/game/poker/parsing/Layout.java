package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One way to share the typed cards among players, the boards and the dead cards. */
record Layout(
        Variant variant,
        List<Seat> seats,
        CardGroup board,
        List<Rerun> reruns,
        List<CardGroup> dead,
        Doubt doubt,
        boolean isUnusual) {
    /** All the groups that hold cards, in the order typed. */
    List<CardGroup> groups() {
        List<CardGroup> groups = new ArrayList<>(dead);
        seats.forEach(seat -> groups.add(seat.hand()));
        groups.add(board);
        reruns.forEach(rerun -> groups.add(rerun.cards()));
        groups.removeIf(CardGroup::isEmpty);
        groups.sort(Comparator.comparingInt(group -> group.runs().get(0).word().position()));
        return groups;
    }

    /** With only those cards of the further boards that were dealt anew. */
    Layout withoutRepeatedCards(Language language) {
        if (reruns.isEmpty()) {
            return this;
        }
        CardReader reader = new CardReader(groups(), language);
        List<Rerun> dealt = reruns.stream()
                .map(rerun -> rerun.withoutCardsOf(board, reader))
                .toList();
        return new Layout(variant, seats, board, dealt, dead, doubt, isUnusual);
    }

    List<Seat> showing() {
        return Seat.showing(seats);
    }
}
