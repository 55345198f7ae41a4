package dev.arbitro.game.poker.ledger.reading.scan.asides;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The words of results, expenses and debts. Amid buy-ins they mean nothing: "tops up to 50" is not 50 more. */
public enum AsideWord implements Meaning {
    RESULT,
    EXPENSE,
    LENT,
    BORROWED,
    DEBTS,
    /** During a night, money that was handed over may be a loan. */
    GAVE,
    RECEIVED,
    /** It may not have happened yet. */
    PAYS,
    /** All that is owed: "in full". */
    WHOLE,
    /** It confirms a payment that was not owed. */
    ANYWAY,
    FOR,
    TO,
    FROM;

    public static final Vocabulary VOCABULARY = Vocabulary.load(AsideWord.class);

    @Override
    public boolean isIdle() {
        return this == FOR || this == TO;
    }

    /** Whether the term makes its line an aside, whatever else that holds. */
    public static boolean isSureVerb(Term term) {
        return Stream.of(RESULT, EXPENSE, LENT, BORROWED, DEBTS).anyMatch(term::is);
    }

    /** The verb of an aside. "Bruno paid Anna" has one, and "Bruno rebuys, paid" has none. */
    public static Optional<Term> verbIn(List<Term> terms) {
        boolean movesChips = terms.stream().anyMatch(MoneyWord::isVerb);
        boolean hasSource = terms.stream().anyMatch(term -> term.is(FROM));
        Predicate<Term> pays =
                term -> term.is(MoneyWord.PAID) || term.is(GAVE) || term.is(PAYS) || (term.is(RECEIVED) && hasSource);
        return terms.stream()
                .filter(AsideWord::isSureVerb)
                .findFirst()
                .or(() -> terms.stream()
                        .filter(term -> !movesChips && pays.test(term))
                        .findFirst());
    }
}
