package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.DateLexer;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.group.Asides;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads one {@code /ledger} text. */
public record LedgerReader(Input input, Request request) {

    private static final Vocabulary OWN_WORDS = Vocabulary.load(
            LedgerReader.class,
            name -> Ids.find(EntryWord.class, name)
                    .<Meaning>map(word -> word)
                    .or(() -> Ids.find(MoneyWord.class, name))
                    .orElseThrow());

    private static final Scanner MOVEMENTS =
            new Scanner(EntryWord.VOCABULARY, OWN_WORDS, MoneyWord.VOCABULARY, Amounts::at);

    /** It also knows dates, and so a new player called May is harder to see. */
    private static final Scanner ASIDES = new Scanner(
            EntryWord.VOCABULARY, OWN_WORDS, MoneyWord.VOCABULARY, AsideWord.VOCABULARY, DateLexer.DAYS, Amounts::at);

    /** Amounts are offered from {@code usual}, which for a first entry is the night before. */
    public LedgerOrder read(Books books, Books usual) {
        Night night = new Night(books, usual, input, request);
        return reader(ChatPlayers.including(books.parties(), request), books)
                .read(input, parts -> parts.check(night), order -> spelling(order, books));
    }

    /** The texts that say an entry as a correction has it. */
    public static List<String> restated(Restatement entry, Correction correction, Books night, Request request) {
        Optional<Clues> right = new LedgerReader(correction.right(), request).clues(night);
        Optional<Clues> wrong = new LedgerReader(correction.wrong(), request).clues(night);
        if (right.isEmpty() || wrong.isEmpty()) {
            return List.of();
        }
        boolean saysPaid = right.get().marks().contains(MoneyWord.PAID);
        if (correction.adds() && !saysPaid) {
            return entry.joinedBy(right.get());
        }
        // Cash needs a bank to go to, which may have been named only later.
        String bank = night.bank()
                .filter(unused ->
                        saysPaid && entry.before().after(entry.entry()).bank().isEmpty())
                .map(holder -> ", bank " + NameFinder.quoted(holder.name()))
                .orElse("");
        return entry.corrected(right.get(), wrong.get()).stream()
                .map(text -> text + bank)
                .toList();
    }

    /** "Bruno has already paid", with no amount and no payee. */
    public boolean onlySaysPaid(Books books) {
        return clues(books)
                .filter(clues -> clues.marks().equals(Set.of(MoneyWord.PAID))
                        && clues.amounts().isEmpty()
                        && clues.players().size() <= 1)
                .isPresent();
    }

    private Optional<Clues> clues(Books books) {
        Night night = new Night(books, books, input, request);
        return Reader.<Optional<Clues>>of(
                        ASIDES,
                        ChatPlayers.including(books.parties(), request),
                        terms -> Clues.in(terms.takeAll(term -> true), night))
                .sketch(input)
                .parts();
    }

    /** Whether it can change nothing, whatever the books say. */
    public boolean onlyReads(Books books) {
        LedgerParts parts = sketch(books).parts();
        return parts instanceof RemarkParts
                || parts instanceof PaymentParts.Debtors
                || (parts instanceof LedgerParts.Whole whole
                        && (whole.order() instanceof LedgerOrder.Show
                                || whole.order() instanceof LedgerOrder.ShowHistory));
    }

    /** Whether it has a verb that is said only of a ledger, before any amount. */
    public boolean namesLedger() {
        List<Term> terms = MOVEMENTS.scan(input);
        return terms.stream().takeWhile(term -> !term.is(Common.DIGITS)).anyMatch(term -> term.is(MoneyWord.TELLTALE))
                && (input.words().size() <= 2 || terms.stream().anyMatch(term -> term.is(Amount.class)));
    }

    /** Whether it has a verb that moves money. One with both buy-ins and cash-outs is left to {@code /settle}. */
    public boolean mayBeEntry() {
        List<Term> verbs =
                MOVEMENTS.scan(input).stream().filter(MoneyWord::isVerb).toList();
        return !verbs.isEmpty()
                && !(verbs.stream().anyMatch(verb -> verb.is(MoneyWord.IN))
                        && verbs.stream().anyMatch(verb -> verb.is(MoneyWord.OUT)));
    }

    /** Whether it is surely an entry: {@code Anna out 35} is one, and {@code back in 5} and {@code Anna is out of luck} are not. */
    public boolean isEntryIn(Books books) {
        Reading<LedgerParts> reading = sketch(books);
        if (reading.parts() instanceof PaymentParts payment) {
            return reading.isClean()
                    && !payment.payers().isEmpty()
                    && !payment.payees().isEmpty();
        }
        if (reading.parts() instanceof ExpenseParts expense) {
            return reading.isClean() && expense.isWhole();
        }
        if (!(reading.parts() instanceof MovementParts entry)) {
            return false;
        }
        if (entry.clauses().isEmpty()) {
            return reading.isClean() && !entry.house().isEmpty();
        }
        Clause first = entry.clauses().get(0);
        return first.who().stream()
                        .anyMatch(term -> term.as(Name.class).map(Name::isKnown).orElse(true))
                && first.deeds().stream().anyMatch(deed -> deed.isIn() || deed.isOut())
                && (first.hasFigure() || reading.isClean());
    }

    /** The verb of a text that opens with one. */
    public Optional<Verb> openingVerb() {
        return ASIDES.scan(input).stream()
                .limit(1)
                .filter(first -> first.is(MoneyWord.TELLTALE) || !MoneyWord.isVerb(first))
                .flatMap(first -> Clues.verbOf(first).stream())
                .findAny();
    }

    private Reading<LedgerParts> sketch(Books books) {
        return reader(new NameFinder(request, books.parties()), books).sketch(input);
    }

    private Reader<LedgerParts> reader(NameFinder names, Books books) {
        List<Term> terms = ASIDES.scan(input);
        boolean isAside = terms.stream().anyMatch(term -> term.is(EntryWord.UNDO) || term.is(EntryWord.CANCEL))
                || Asides.verbIn(terms).isPresent()
                || Asides.isPayment(terms)
                || (Mood.asks(input) && terms.stream().anyMatch(term -> term.is(AsideWord.PAYS)));
        Dialect dialect = books.accounts().isEmpty() ? Dialect.OPENING : Dialect.LEDGER;
        return Reader.of(isAside ? ASIDES : MOVEMENTS, names, all -> LedgerGrammar.group(all, dialect, request));
    }

    /** Only buy-ins, cash-outs and results have several readings. */
    private String spelling(LedgerOrder order, Books books) {
        String entry = order instanceof LedgerOrder.Result result
                ? EntrySpelling.of(result.night()) + (result.isAgain() ? " again" : "")
                : EntrySpelling.of((LedgerEntry.Movements) ((LedgerOrder.Enter) order).entry(), books);
        return entry + References.gameIn(input).map(game -> " game:" + game).orElse("");
    }
}
