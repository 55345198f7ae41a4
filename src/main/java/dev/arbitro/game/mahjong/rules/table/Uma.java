package dev.arbitro.game.mahjong.rules.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The points that each place adds to a result, from first to last. */
public record Uma(List<Integer> byPlace) {
    static Uma inThousands(int... byPlace) {
        return new Uma(IntStream.of(byPlace).mapToObj(figure -> figure * 1000).toList());
    }

    /** For a table of this size. A four-player uma that mirrors itself keeps its outer figures for three. */
    public Optional<Uma> fittedTo(int players) {
        if (byPlace.size() == players) {
            return Optional.of(this);
        }
        int first = byPlace.get(0);
        boolean mirrors = players == 3 && first == -byPlace.get(3) && byPlace.get(1) == -byPlace.get(2);
        return mirrors ? Optional.of(new Uma(List.of(first, 0, -first))) : Optional.empty();
    }
}
