package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.poker.ledger.reading.questions.Answers;
import java.util.List;
import java.util.Optional;

/** A question or a denial. It records nothing, and so it may have any words. */
record RemarkParts(Mood mood, List<Term> terms) implements LedgerParts {

    @Override
    public LedgerOrder check(Night night) {
        return new LedgerOrder.Show(
                mood == Mood.DENIAL
                        ? Optional.of(mood.nothingRecorded())
                        : new Answers(night.books(), night.request()).to(night.input(), terms));
    }
}
