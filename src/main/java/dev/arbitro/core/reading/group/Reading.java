package dev.arbitro.core.reading.group;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;

/**
 * One way to group a line.
 *
 * @param cost how many times it took the less likely of two ways
 * @param unused the terms that the grammar left, but for the idle ones
 * @param doubted those of them that stand where a name is due, with too little evidence
 * @param said what a correction can replace
 */
public record Reading<P>(
        P parts, int cost, List<Refusal> faults, List<Term> unused, List<Term> doubted, List<Said> said) {

    /** The words that say one thing, such as the board or the dora. Any value with an {@code equals} names the thing. */
    public record Said(Object topic, Word word) {}

    /** Whether every word found its place. */
    public boolean isClean() {
        return faults.isEmpty() && unused.isEmpty();
    }
}
