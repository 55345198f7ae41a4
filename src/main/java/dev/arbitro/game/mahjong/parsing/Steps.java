package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Lattice;
import java.util.ArrayList;
import java.util.List;

/** Collects the ways to read the text at one position. */
final class Steps {
    /** More than any other costs can add up to, so that a reading with a fault is tried last. */
    private static final int FAULT_COST = 1000;

    private final TermScanner scanner;
    private final int start;
    private final List<Lattice.Step<Term>> steps = new ArrayList<>(1);
    private int extraCost;

    Steps(TermScanner scanner, int start) {
        this.scanner = scanner;
        this.start = start;
    }

    int start() {
        return start;
    }

    /** The text from this position. */
    Word upTo(int end) {
        return scanner.text.word(start, end);
    }

    /** Adds this to the cost of the steps that follow. */
    void charge(int cost) {
        extraCost = cost;
    }

    void add(Term term, int cost) {
        add(List.of(term), term.word().end(), cost);
    }

    void add(List<Term> terms, int end, int cost) {
        steps.add(new Lattice.Step<>(terms, scanner.next(end), extraCost + cost));
    }

    /** Words that say nothing. */
    void skip(int end, int cost) {
        add(List.of(), end, cost);
    }

    void fault(int end, Refusal refusal) {
        add(new Term.Fault(upTo(end), refusal), FAULT_COST);
    }

    void unknown(int end) {
        add(new Term.Unknown(upTo(end)), FAULT_COST);
    }

    int size() {
        return steps.size();
    }

    List<Lattice.Step<Term>> toList() {
        return steps;
    }
}
