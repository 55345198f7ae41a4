package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.Names;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads one {@code /ledger} text. */
public record LedgerReader(Input input, Request request) {

    private static final Scanner SCANNER = new Scanner(
            EntryWord.VOCABULARY,
            Vocabulary.load(
                    LedgerReader.class, name -> Ids.find(EntryWord.class, name).orElseThrow()),
            MoneyWord.VOCABULARY,
            Amounts::at);

    /** Amounts are offered from {@code usual}, which for a first entry is the night before. */
    public LedgerOrder read(Books books, Books usual) {
        return reader(ChatPlayers.including(books.players(), request), books)
                .read(input, parts -> check(parts, books, usual), this::spelling);
    }

    /** Whether it can change nothing, whatever the books say. */
    public boolean onlyReads(Books books) {
        LedgerParts parts = sketch(books).parts();
        return parts instanceof LedgerParts.Remark
                || (parts instanceof LedgerParts.Whole whole
                        && (whole.order() instanceof LedgerOrder.Show
                                || whole.order() instanceof LedgerOrder.ShowHistory));
    }

    /** Whether it has a verb that is said only of a ledger, before any amount. */
    public boolean namesLedger() {
        List<Term> terms = SCANNER.scan(input);
        return terms.stream().takeWhile(term -> !term.is(Common.DIGITS)).anyMatch(term -> term.is(MoneyWord.TELLTALE))
                && (input.words().size() <= 2 || terms.stream().anyMatch(term -> term.is(Amount.class)));
    }

    /** Whether it has a verb that moves money. One with both buy-ins and cash-outs is left to {@code /settle}. */
    public boolean mayBeEntry() {
        List<Term> verbs =
                SCANNER.scan(input).stream().filter(MoneyWord::isVerb).toList();
        return !verbs.isEmpty()
                && !(verbs.stream().anyMatch(verb -> verb.is(MoneyWord.IN))
                        && verbs.stream().anyMatch(verb -> verb.is(MoneyWord.OUT)));
    }

    /** Whether it is surely an entry: {@code Anna out 35} is one, and {@code back in 5} and {@code Anna is out of luck} are not. */
    public boolean isEntryIn(Books books) {
        Reading<LedgerParts> reading = sketch(books);
        if (!(reading.parts() instanceof LedgerParts.Entry entry)
                || entry.clauses().isEmpty()) {
            return false;
        }
        Clause first = entry.clauses().get(0);
        return first.who().stream()
                        .anyMatch(term -> term.as(Name.class).map(Name::isKnown).orElse(true))
                && first.deeds().stream().anyMatch(deed -> deed.isIn() || deed.isOut())
                && (first.hasFigure() || reading.isClean());
    }

    /** The verb of a text that opens with one. */
    public Optional<Verb> openingVerb() {
        return SCANNER.scan(input).stream()
                .limit(1)
                .flatMap(first -> verbOf(first).stream())
                .findAny();
    }

    private static Optional<Verb> verbOf(Term term) {
        if (term.is(MoneyWord.TELLTALE)) {
            return Optional.of(term.is(MoneyWord.OUT) ? Verb.CASHOUT : term.is(MoneyWord.IN) ? Verb.BUYIN : Verb.REBUY);
        }
        return term.as(EntryWord.class).flatMap(word -> Ids.find(Verb.class, Ids.of(word)));
    }

    private Reading<LedgerParts> sketch(Books books) {
        return reader(new Names(request, books.players()), books).sketch(input);
    }

    private static Reader<LedgerParts> reader(Names names, Books books) {
        Dialect dialect = books.accounts().isEmpty() ? Dialect.OPENING : Dialect.LEDGER;
        return Reader.of(SCANNER, names, terms -> LedgerParts.group(terms, dialect));
    }

    private LedgerOrder check(LedgerParts parts, Books books, Books usual) {
        if (parts instanceof LedgerParts.Entry entry) {
            return new LedgerOrder.Move(new MovementCheck(entry, input, books, usual, request).movements());
        }
        return parts instanceof LedgerParts.Remark remark
                ? new LedgerOrder.Show(new Answers(books, request).to(remark))
                : ((LedgerParts.Whole) parts).order();
    }

    /** Only an entry has several readings. */
    private String spelling(LedgerOrder order) {
        LedgerEntry.Movements entry = ((LedgerOrder.Move) order).entry();
        return entry.all().stream()
                        .map(movement -> Ids.of(movement.direction()) + " "
                                + Names.quoted(movement.player().name()) + " "
                                + entry.money().typed(movement.amount()))
                        .collect(Collectors.joining(", "))
                + (entry.locks() ? " locked" : "")
                + References.gameIn(input).map(game -> " game:" + game).orElse("");
    }
}
