package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Wind;
import java.util.EnumSet;
import java.util.Set;

/**
 * Everything about a win but its tiles.
 *
 * @param ways a bit for each of its circumstances
 */
public record Situation(int ways, Wind seat, Wind round, Flowers flowers) {

    /** It is on a discard unless a circumstance says otherwise. */
    public Situation(Set<Circumstance> circumstances, Wind seat, Wind round, Flowers flowers) {
        this(waysOf(circumstances), seat, round, flowers);
    }

    private static int waysOf(Set<Circumstance> circumstances) {
        boolean isDraw = circumstances.stream().anyMatch(Circumstance::isDraw);
        return circumstances.stream()
                .mapToInt(Situation::bit)
                .reduce(bit(isDraw ? Circumstance.SELF_DRAWN : Circumstance.DISCARD), (some, other) -> some | other);
    }

    public Set<Circumstance> circumstances() {
        Set<Circumstance> all = EnumSet.allOf(Circumstance.class);
        all.removeIf(circumstance -> !has(circumstance));
        return all;
    }

    public boolean has(Circumstance circumstance) {
        return (ways & bit(circumstance)) != 0;
    }

    public boolean isSelfDrawn() {
        return has(Circumstance.SELF_DRAWN);
    }

    private static int bit(Circumstance circumstance) {
        return 1 << circumstance.ordinal();
    }
}
