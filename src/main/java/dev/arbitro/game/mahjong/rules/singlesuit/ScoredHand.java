package dev.arbitro.game.mahjong.rules.singlesuit;

import dev.arbitro.game.mahjong.rules.Decomposition;
import java.util.List;
import java.util.stream.Stream;

/** One decomposition with the conditions that it meets. */
public record ScoredHand(Decomposition decomposition, List<Condition> conditions) {
    static ScoredHand of(Decomposition decomposition) {
        return new ScoredHand(
                decomposition,
                Stream.of(Condition.values())
                        .filter(condition -> condition.holdsFor(decomposition))
                        .toList());
    }

    public int points() {
        return conditions.stream().mapToInt(Condition::points).sum();
    }
}
