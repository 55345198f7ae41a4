package dev.arbitro.game.poker.ledger.reading.scan;

import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The words of results, expenses and debts. Amid buy-ins they mean nothing: "tops up to 50" is not 50 more. */
public enum AsideWord implements Meaning {
    RESULT,
    EXPENSE,
    LENT,
    BORROWED,
    DEBTS,
    /** It is only ever asked about. */
    PAYS,
    FOR,
    TO,
    FROM;

    public static final Vocabulary VOCABULARY = Vocabulary.load(
            AsideWord.class,
            name -> Ids.find(AsideWord.class, name).<Meaning>map(word -> word).orElseThrow());

    /** The first of the line's verbs that is not also a player. */
    public static Optional<AsideWord> verbIn(List<Term> terms) {
        return terms.stream()
                .filter(term -> term.as(Name.class).filter(Name::isKnown).isEmpty())
                .flatMap(term -> term.as(AsideWord.class).stream())
                .filter(word -> !Set.of(PAYS, FOR, TO, FROM).contains(word))
                .findFirst();
    }

    /** "Bruno paid Anna" marks a payment, and "Bruno rebuys, paid" does not. */
    public static boolean isPayment(List<Term> terms) {
        return terms.stream().anyMatch(term -> term.is(MoneyWord.PAID))
                && terms.stream().noneMatch(MoneyWord::isVerb);
    }

    @Override
    public boolean isIdle() {
        return this == FOR || this == TO;
    }
}
