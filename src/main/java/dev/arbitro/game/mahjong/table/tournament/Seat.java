package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.game.mahjong.rules.seating.Round;
import java.util.List;
import java.util.Optional;

/** A player's place in a round's {@link Round#seats}. */
record Seat(int index) {

    private static final List<String> WINDS = List.of("east", "south", "west", "north");

    static Optional<Seat> of(int player, Round round) {
        return Optional.of(round.seats().indexOf(player))
                .filter(index -> index >= 0)
                .map(Seat::new);
    }

    int table() {
        return index / Round.SEATS + 1;
    }

    String wind() {
        return WINDS.get(index % Round.SEATS);
    }
}
