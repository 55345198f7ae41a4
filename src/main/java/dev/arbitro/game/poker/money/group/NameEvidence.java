package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;

/** How sure it is that a term is a player, wherever it stands. */
final class NameEvidence {

    private NameEvidence() {}

    /** A word of the vocabulary is a player only if the chat knows one so called, and a verb of the ledger never is. */
    static boolean isSure(Term term) {
        return term.meanings().size() == 1
                ? fits(term, Name.Slot.DUE)
                : fits(term, Name.Slot.SEATED) && !MoneyWord.isAny(term, MoneyWord.INWARD) && !term.is(MoneyWord.OUT);
    }

    /** An unknown word, which only its place can make a player. */
    static boolean isBare(Term term) {
        return term.meanings().size() == 1
                && term.is(Name.class)
                && !isSure(term)
                && !Character.isDigit(term.word().text().charAt(0));
    }

    static boolean fits(Term term, Name.Slot slot) {
        return term.as(Name.class).filter(name -> name.fits(slot)).isPresent();
    }

    /** Whether the name so far ahead has a figure or a verb after it. */
    static boolean hasOwnPart(Terms terms, int ahead) {
        return Figure.isAt(terms, ahead + 1) || MoneyWord.isVerb(terms.peek(ahead + 1));
    }
}
