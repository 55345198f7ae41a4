package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Everything about a win but its tiles. It is on a discard unless a circumstance says otherwise. */
public record Situation(Set<Circumstance> circumstances, Wind seat, Wind round, Flowers flowers) {
    public Situation {
        Set<Circumstance> all = EnumSet.noneOf(Circumstance.class);
        all.addAll(circumstances);
        all.add(all.stream().anyMatch(Circumstance::isDraw) ? Circumstance.SELF_DRAWN : Circumstance.DISCARD);
        circumstances = Collections.unmodifiableSet(all);
    }

    public boolean has(Circumstance circumstance) {
        return circumstances.contains(circumstance);
    }

    public boolean isSelfDrawn() {
        return has(Circumstance.SELF_DRAWN);
    }
}
