package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Grammar;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.reading.check.LedgerCheck;
import dev.arbitro.game.poker.ledger.reading.check.Night;
import dev.arbitro.game.poker.ledger.reading.group.LedgerGrammar;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts;
import dev.arbitro.game.poker.ledger.reading.query.Clues;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.query.Restatement;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerScanner;
import dev.arbitro.game.poker.money.check.Nets;
import dev.arbitro.game.poker.money.group.Dialect;
import java.util.List;
import java.util.Optional;

/** Reads one {@code /ledger} text: {@link LedgerScanner}, then {@link LedgerGrammar}, then {@link LedgerCheck}. */
public record LedgerReader(Input input, Request request) {

    /** Amounts are offered from {@code usual}, which for a first entry is the night before. */
    public LedgerOrder read(Books books, Books usual) {
        return reader(ChatPlayers.including(books.parties(), request), books)
                .read(
                        input,
                        new LedgerCheck(new Night(books, usual, input, request))::order,
                        order -> spelling(order, books));
    }

    public Chatter chatter(Books books) {
        return Chatter.in(input, ChatPlayers.including(books.parties(), request));
    }

    Reading<LedgerParts> sketch(Books books) {
        return reader(new NameFinder(request, books.parties()), books).sketch(input);
    }

    private Reader<LedgerParts> reader(NameFinder names, Books books) {
        Dialect dialect = books.accounts().isEmpty() ? Dialect.OPENING : Dialect.LEDGER;
        return Reader.of(LedgerScanner.of(input), names, new LedgerGrammar(dialect, request));
    }

    /** Only buy-ins, cash-outs and results have several readings. */
    private String spelling(LedgerOrder order, Books books) {
        String game = References.gameIn(input).map(number -> " game:" + number).orElse("");
        if (order instanceof LedgerOrder.Result result) {
            Books night = Books.EMPTY.after(result.night());
            return "result " + Nets.spelling(night.players(), night.nets(), night.money()) + " date:"
                    + result.night().day() + (result.isAgain() ? " again" : "") + game;
        }
        return new Restatement(((LedgerOrder.Enter) order).entry(), books).spelling() + game;
    }

    /** The text as loose words about an entry that is stored. */
    Optional<Clues> clues(Books books) {
        Grammar<List<Term>> allWords = terms -> terms.takeAll(term -> true);
        List<Term> words = Reader.of(LedgerScanner.ASIDES, ChatPlayers.including(books.parties(), request), allWords)
                .sketch(input)
                .parts();
        return new LedgerCheck(new Night(books, books, input, request)).clues(words);
    }

    /** The offer that follows restates the whole entry, and so need not say what it left out. */
    private Optional<Clues> cluesAmidChatter(Books books) {
        Chatter chatter = chatter(books);
        return new LedgerReader(chatter.remarks().isEmpty() ? input : chatter.rest(), request).clues(books);
    }

    /** The texts that say an entry as a correction has it. */
    public static List<String> restated(Restatement entry, Correction correction, Books night, Request request) {
        Optional<Clues> right = new LedgerReader(correction.right(), request).cluesAmidChatter(night);
        Optional<Clues> wrong = new LedgerReader(correction.wrong(), request).clues(night);
        if (right.isEmpty() || wrong.isEmpty()) {
            return List.of();
        }
        boolean saysPaid = right.get().saysPaid();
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
}
