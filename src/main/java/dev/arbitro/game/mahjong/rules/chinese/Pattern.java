package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;

/** A row of a family's table of fan. It is an enum's constant, and the rows stand in the enum's order. */
public interface Pattern {
    String name();

    int ordinal();

    /** What a hand must have. The first that it lacks is the reason given. */
    List<Need> needs();

    /** How often one hand can score it. */
    int maxTimes();

    /** How often the hand has it, before any other pattern excludes it. */
    default int times(Arrangement hand) {
        List<Need> needs = needs();
        int times = 1;
        for (int i = 0; i < needs.size() && times > 0; i++) {
            times *= needs.get(i).times(hand);
        }
        return times;
    }

    /** The sets that make it, in a hand that has it. There are none if it speaks of the whole hand. */
    default List<List<Tile>> groups(Arrangement hand) {
        return needs().stream().flatMap(need -> need.groups(hand).stream()).toList();
    }

    /** The first need that the hand does not meet. */
    default Optional<Objection> unmetIn(Arrangement hand) {
        return needs().stream()
                .filter(need -> need.times(hand) == 0)
                .findFirst()
                .map(need -> need.objection(hand));
    }

    /** The circumstance that is all there is to it, so that naming the pattern tells how the hand was won. */
    default Optional<Circumstance> circumstance() {
        return needs().size() == 1 && needs().get(0) instanceof Need.WonBy won
                ? Optional.of(won.circumstance())
                : Optional.empty();
    }
}
