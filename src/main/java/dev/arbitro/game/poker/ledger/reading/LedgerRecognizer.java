package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerScanner;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells what kind of text this is, without ruling on it. */
public record LedgerRecognizer(Input input, Request request) {

    /** Whether it can change nothing, whatever the books say. */
    public boolean onlyReads(Books books) {
        LedgerParts parts = new LedgerReader(input, request).sketch(books).parts();
        return parts instanceof LedgerParts.Remark
                || parts instanceof LedgerParts.Debtors
                || (parts instanceof LedgerParts.Whole whole
                        && (whole.order() instanceof LedgerOrder.Show
                                || whole.order() instanceof LedgerOrder.ShowHistory));
    }

    /** "Bruno has already paid", with no amount and no payee; or "recount, Tom had 250". */
    public boolean isAfterthought(Books books) {
        Correction correction = Correction.of(input);
        List<Term> terms = LedgerScanner.MOVEMENTS.scan(input);
        // "Tom was in for 50" may be his total, which is no one entry.
        boolean looksBack = terms.stream().noneMatch(term -> term.is(LedgerWord.SO_FAR))
                && (!correction.wrong().isEmpty()
                        || terms.stream().anyMatch(term -> term.is(LedgerWord.WAS) || term.is(LedgerWord.COUNTED)));
        return new LedgerReader(correction.right(), request)
                .clues(books)
                .filter(clues -> clues.amount().isPresent()
                        ? looksBack && clues.players().size() == 1
                        : clues.marks().equals(Set.of(MoneyWord.PAID))
                                && clues.players().size() <= 1
                                && correction.wrong().isEmpty())
                .isPresent();
    }

    /** Whether it has a verb that is said only of a ledger, before any amount. */
    public boolean namesLedger() {
        List<Term> terms = LedgerScanner.MOVEMENTS.scan(input);
        return terms.stream().takeWhile(term -> !term.is(Common.DIGITS)).anyMatch(term -> term.is(LedgerWord.TELLTALE))
                && (input.words().size() <= 2 || terms.stream().anyMatch(term -> term.is(Amount.class)));
    }

    /** Whether it has a verb that moves money. One with both buy-ins and cash-outs is left to {@code /settle}. */
    public boolean mayBeEntry() {
        List<Term> verbs = LedgerScanner.MOVEMENTS.scan(input).stream()
                .filter(MoneyWord::isVerb)
                .toList();
        return !verbs.isEmpty()
                && !(verbs.stream().anyMatch(verb -> verb.is(MoneyWord.IN))
                        && verbs.stream().anyMatch(verb -> verb.is(MoneyWord.OUT)));
    }

    /** Whether it is surely an entry: {@code Anna out 35} is one, and {@code back in 5} and {@code Anna is out of luck} are not. */
    public boolean isEntryIn(Books books) {
        Reading<LedgerParts> reading = new LedgerReader(input, request).sketch(books);
        if (reading.parts() instanceof LedgerParts.Outlay outlay) {
            List<?> needed = outlay.kind() == LedgerParts.Outlay.Kind.PAYMENT ? outlay.others() : outlay.figures();
            return reading.isClean() && !outlay.payers().isEmpty() && !needed.isEmpty();
        }
        if (!(reading.parts() instanceof LedgerParts.Movements entry)) {
            return false;
        }
        if (entry.clauses().isEmpty()) {
            return reading.isClean() && entry.isHouseAlone();
        }
        Clause first = entry.clauses().get(0);
        return first.who().stream()
                        .anyMatch(term -> term.as(Name.class).map(Name::isKnown).orElse(true))
                && first.deeds().stream().anyMatch(deed -> deed.isIn() || deed.isOut())
                && (first.hasFigure() || reading.isClean());
    }

    /** The verb of a text that opens with one. */
    public Optional<Verb> openingVerb() {
        return LedgerScanner.ASIDES.scan(input).stream()
                .limit(1)
                .filter(first -> first.is(LedgerWord.TELLTALE) || !MoneyWord.isVerb(first))
                .flatMap(first -> LedgerWord.verbOf(first).stream())
                .findAny();
    }
}
