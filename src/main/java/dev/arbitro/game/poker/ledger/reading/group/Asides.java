package dev.arbitro.game.poker.ledger.reading.group;

import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells a result, an expense or a debt from a line of buy-ins. */
public final class Asides {
    private Asides() {}

    /** The first of the line's verbs that is not also a player. */
    public static Optional<AsideWord> verbIn(List<Term> terms) {
        return terms.stream()
                .filter(term -> term.as(Name.class).filter(Name::isKnown).isEmpty())
                .flatMap(term -> term.as(AsideWord.class).stream())
                .filter(word -> !Set.of(AsideWord.PAYS, AsideWord.FOR, AsideWord.TO, AsideWord.FROM)
                        .contains(word))
                .findFirst();
    }

    /** "Bruno paid Anna" marks a payment, and "Bruno rebuys, paid" does not. */
    public static boolean isPayment(List<Term> terms) {
        return terms.stream().anyMatch(term -> term.is(MoneyWord.PAID))
                && terms.stream().noneMatch(MoneyWord::isVerb);
    }
}
