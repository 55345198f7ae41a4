package dev.arbitro.game.mahjong.rules.singlesuit;

import dev.arbitro.game.mahjong.rules.Decomposition;
import java.util.ArrayList;
import java.util.List;

/** One decomposition with the conditions that it meets. */
public record Tally(Decomposition decomposition, List<Condition> conditions) {
    static Tally of(Decomposition decomposition) {
        List<Condition> met = new ArrayList<>();
        for (Condition condition : Condition.values()) {
            if (condition.holdsFor(decomposition)) {
                met.add(condition);
            }
        }
        return new Tally(decomposition, List.copyOf(met));
    }

    public int points() {
        int points = 0;
        for (Condition condition : conditions) {
            points += condition.points();
        }
        return points;
    }
}
