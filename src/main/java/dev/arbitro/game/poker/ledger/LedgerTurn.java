package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.LEDGERS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Edits;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.board.Menus;
import dev.arbitro.game.poker.ledger.board.StateWording;
import dev.arbitro.game.poker.ledger.board.Tapped;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.LedgerReader;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One message or press about a ledger, from reading the log to the ruling. */
final class LedgerTurn {

    private final Request request;
    private final Recorder<Ledger> recorder;
    private final Edits<Ledger> edits;
    private final GameFinder<Ledger> finder;

    LedgerTurn(Request request) {
        this.request = request;
        this.recorder = new Recorder<>(LEDGERS, request.requireCaller());
        this.edits = new Edits<>(recorder);
        this.finder = recorder.finder();
    }

    Optional<Ruling> repeated() {
        return recorder.repeated();
    }

    Ruling typed(Input input) {
        LedgerReader text = new LedgerReader(input, request);
        Optional<Ledger> current = References.gameIn(input).map(finder::require).or(this::open);
        Optional<Ledger> latest = current.or(finder::latestClosed);
        Books usual = latest.map(Ledger::books).orElse(Books.EMPTY);
        if (text.onlyReads(usual)) {
            return show(text.read(usual, usual), latest.orElseThrow(LedgerTurn::nothingOpen));
        }
        Optional<Ledger> edited = edits.edited();
        if (edited.isPresent()) {
            boolean mayReplace = !text.openingVerb().equals(Optional.of(Verb.UNDO));
            return edits.correct(
                    edited.get(),
                    mayReplace,
                    before -> enter(edited.get(), before, text.read(before.books(), before.books())));
        }
        latest.ifPresent(edits::requireNothingSince);
        LedgerOrder order = text.read(current.isPresent() ? usual : Books.EMPTY, usual);
        if (order.equals(new LedgerOrder.Bare(Verb.UNDO))) {
            return recorder.undo(latest.orElseThrow(LedgerTurn::nothingOpen));
        }
        if (current.isEmpty() && order instanceof LedgerOrder.Move first) {
            return recorder.begin(EntryFormat.onDay(checked(Books.EMPTY, first.entry()), request.today()));
        }
        Ledger ledger = current.orElseThrow(LedgerTurn::nothingOpen);
        recorder.requireOpen(ledger);
        Optional<String> menu = order instanceof LedgerOrder.Bare bare ? Menus.pathOf(bare.verb()) : Optional.empty();
        return menu.isPresent() ? tapped(Tap.on(ledger, menu.get())) : enter(ledger, ledger, order);
    }

    private static Ruling show(LedgerOrder order, Ledger ledger) {
        if (order instanceof LedgerOrder.ShowHistory history) {
            return GameRuling.history(LEDGERS, ledger, history.page());
        }
        Optional<Text> answer = order instanceof LedgerOrder.Show show ? show.answer() : Optional.empty();
        return GameRuling.of(
                LEDGERS,
                ledger,
                board -> answer.map(text -> Mood.answering(text, board.show())).orElseGet(board::show));
    }

    private Optional<Ledger> open() {
        return finder.open().stream().findAny();
    }

    private static RefusalException nothingOpen() {
        return LEDGERS.refusal(ScoreError.NOTHING_OPEN, "game.none").toException();
    }

    /** For a correction, {@code before} lacks the entry that is being replaced, which may have been the only one. */
    private Ruling enter(Ledger stored, Ledger before, LedgerOrder order) {
        if (order instanceof LedgerOrder.Move move) {
            return move(stored, before, move.entry());
        }
        if (order instanceof LedgerOrder.End end) {
            return end(stored, before, end.spreads(before.books().difference()));
        }
        if (order.equals(new LedgerOrder.Bare(Verb.CANCEL))) {
            return recorder.cancel(stored, before);
        }
        throw LEDGERS.refusal(ScoreError.BAD_PLAYER, "player.missing").toException();
    }

    private GameRuling<Ledger> move(Ledger stored, Ledger before, LedgerEntry.Movements entry) {
        if (entry.locks() && before.isOpen() && !before.isLocked()) {
            throw LEDGERS.refusal(CommonError.CONTRADICTION, "locked.late")
                    .withExample(LEDGERS.line("show"))
                    .toException();
        }
        return recorder.add(stored, before, checked(before.books(), entry));
    }

    /** The entry's stored form, if it leaves the books within their limits. */
    private static String checked(Books before, LedgerEntry.Movements entry) {
        Books after = before.after(List.of(entry));
        if (after.accounts().size() > SettleUp.MAX_PLAYERS) {
            throw LEDGERS.refusal(ScoreError.PLAYER_COUNT, "limit.players", SettleUp.MAX_PLAYERS)
                    .toException();
        }
        if (Stream.of(after.totalIn(), after.totalOut()).anyMatch(total -> total.compareTo(Books.MAX_TOTAL) > 0)) {
            throw LEDGERS.refusal(
                            ScoreError.LIMIT_REACHED,
                            "limit.total",
                            after.money().of(Books.MAX_TOTAL))
                    .toException();
        }
        return EntryFormat.write(entry);
    }

    private GameRuling<Ledger> end(Ledger stored, Ledger before, boolean spreads) {
        recorder.requireOpen(before);
        Books books = before.books();
        if (!books.isBalanced() && !spreads) {
            throw unbalanced(before).toException();
        }
        return recorder.add(stored, before, EntryFormat.write(new LedgerEntry.End(SettleUp.spreading(books.nets()))));
    }

    /** The repair names its night and its figure, so that its button cannot spread any other. */
    private static Refusal unbalanced(Ledger ledger) {
        Books books = ledger.books();
        Refusal refusal = Balances.unbalanced(books.difference(), books.money());
        for (Text advice : new StateWording(books).unbalancedAdvice()) {
            refusal = refusal.withAdvice(advice);
        }
        return refusal.withRepair(() -> Fix.choice(
                Balances.spreadButton(), "end spread " + books.difference().abs() + " " + ledger.reference()));
    }

    GameRuling<Ledger> tapped(Tap tap) {
        return new Taps<>(recorder, ledger -> new Menus(ledger).root(), this::enterTapped).follow(tap);
    }

    private GameRuling<Ledger> enterTapped(Ledger ledger, Tapped tapped) {
        if (tapped instanceof Tapped.End end) {
            return end(ledger, ledger, end.spreads());
        }
        Movement movement = tapped instanceof Tapped.Join join
                ? new Movement(Movement.Direction.BUYIN, sender(ledger.books()), join.amount())
                : ((Tapped.Move) tapped).movement();
        return move(
                ledger,
                ledger,
                new LedgerEntry.Movements(List.of(movement), ledger.books().money(), false));
    }

    private Participant sender(Books books) {
        Participant sender = ChatPlayers.sender(books.players(), request)
                .orElseThrow(() -> LEDGERS.refusal(ScoreError.BAD_PLAYER, "player.no-sender")
                        .toException());
        return books.accountOf(sender).isPresent() ? sender : sender.distinctFrom(books.players());
    }
}
