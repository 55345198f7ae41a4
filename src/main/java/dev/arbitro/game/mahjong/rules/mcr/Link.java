package dev.arbitro.game.mahjong.rules.mcr;

import static dev.arbitro.game.mahjong.rules.chinese.Need.atLeast;
import static dev.arbitro.game.mahjong.rules.chinese.Need.exactly;
import static dev.arbitro.game.mahjong.rules.chinese.Need.pairOf;

import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.chinese.Measure;
import dev.arbitro.game.mahjong.rules.chinese.Need;
import java.util.List;

/**
 * How the sets of a linking fan stand to each other: so many chows or pungs, all of one suit or each of its own, whose
 * ranks rise by an even step.
 *
 * @param steps the steps that will do; none for the two hands of terminal chows, whose sets rise unevenly
 */
record Link(boolean ofChows, int size, Suits suits, List<Integer> steps) {
    enum Suits {
        PURE,
        MIXED
    }

    static Link chows(int size, Suits suits, Integer... steps) {
        return new Link(true, size, suits, List.of(steps));
    }

    static Link pungs(int size, Suits suits, Integer... steps) {
        return new Link(false, size, suits, List.of(steps));
    }

    /** 123 and 789 twice, with a pair of fives: all of one suit, or the two halves and the pair each of its own. */
    static Link terminalChows(Suits suits) {
        return chows(4, suits);
    }

    /** What a hand needs before it is worth looking at its sets. */
    List<Need> needs() {
        Need sets = atLeast(size, ofChows ? Measure.CHOWS : Measure.PUNGS);
        if (steps.isEmpty()) {
            return List.of(sets, exactly(suits == Suits.PURE ? 1 : 3, Measure.SUITS), pairOf(Kinds.ofRanks(5)));
        }
        return List.of(sets, atLeast(suits == Suits.PURE ? 1 : size, Measure.SUITS));
    }
}
