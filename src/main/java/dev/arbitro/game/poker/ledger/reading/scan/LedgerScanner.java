package dev.arbitro.game.poker.ledger.reading.scan;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.dates.DateLexer;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;

/** Chooses the words that a text is scanned with. */
public final class LedgerScanner {

    public static final Scanner MOVEMENTS =
            new Scanner(EntryWord.VOCABULARY, LedgerWord.VOCABULARY, MoneyWord.VOCABULARY, Amounts::at);

    /** It also knows dates, and so a new player called May is harder to see. */
    public static final Scanner ASIDES = new Scanner(
            EntryWord.VOCABULARY,
            LedgerWord.VOCABULARY,
            MoneyWord.VOCABULARY,
            AsideWord.VOCABULARY,
            DateLexer.DAYS,
            Amounts::at);

    private LedgerScanner() {}

    public static Scanner of(Input input) {
        List<Term> terms = ASIDES.scan(input);
        boolean isAside = terms.stream().anyMatch(term -> term.is(EntryWord.UNDO) || term.is(EntryWord.CANCEL))
                || AsideWord.verbIn(terms).isPresent()
                || (Mood.asks(input) && terms.stream().anyMatch(term -> term.is(AsideWord.PAYS)));
        return isAside ? ASIDES : MOVEMENTS;
    }
}
