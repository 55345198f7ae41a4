package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.Mood;
import java.util.List;

/** A question or a denial. It records nothing, and so it may have any words. */
record Remark(Mood mood, List<Term> terms) implements LedgerParts {

    @Override
    public LedgerOrder check(Night night) {
        return new LedgerOrder.Show(new Answers(night.books(), night.request()).to(mood, terms));
    }
}
