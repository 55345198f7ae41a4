package dev.arbitro.game.shout.rules;

import java.util.List;

/** What a run of letters turns out to be. */
public sealed interface Verdict {

    /** The first {@code count} words of a shout. */
    record Shouted(Shout shout, int count, boolean respelled) implements Verdict {

        public List<WordOfPower> words() {
            return shout.words().subList(0, count);
        }
    }

    /** Words of one shout, but not from its first in order. */
    record OutOfOrder(Shout shout, List<WordOfPower> words) implements Verdict {}

    /** Words of one shout, and then a word of another. */
    record Mixed(List<WordOfPower> opening, WordOfPower foreignWord) implements Verdict {}

    /** Not whole words of power. */
    record Unknown() implements Verdict {}
}
