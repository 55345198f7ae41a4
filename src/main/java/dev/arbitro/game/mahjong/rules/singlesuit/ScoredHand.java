package dev.arbitro.game.mahjong.rules.singlesuit;

import dev.arbitro.game.mahjong.rules.Decomposition;
import java.util.ArrayList;
import java.util.List;

/** One decomposition with the conditions that it meets. */
public record ScoredHand(Decomposition decomposition, List<Condition> conditions) {
    static ScoredHand of(Decomposition decomposition) {
        List<Condition> met = new ArrayList<>();
        for (Condition condition : Condition.values()) {
            if (condition.holdsFor(decomposition)) {
                met.add(condition);
            }
        }
        return new ScoredHand(decomposition, List.copyOf(met));
    }

    public int points() {
        int points = 0;
        for (Condition condition : conditions) {
            points += condition.points();
        }
        return points;
    }
}
