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
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.repair.RepairSearch;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Keeper;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.scorekeeping.reading.mending.MendOrder;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.board.Menus;
import dev.arbitro.game.poker.ledger.board.StateWording;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Misfit;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.Chatter;
import dev.arbitro.game.poker.ledger.reading.LedgerReader;
import dev.arbitro.game.poker.ledger.reading.LedgerRecognizer;
import dev.arbitro.game.poker.ledger.reading.query.EntryPart;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.query.Restatement;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.debts.PaidButton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One message or press about a ledger, from reading the log to the ruling. */
final class LedgerTurn implements Keeper<Ledger> {

    private final Request request;
    private final Recorder<Ledger> recorder;
    private final GameFinder<Ledger> finder;

    LedgerTurn(Request request) {
        this.request = request;
        this.recorder = new Recorder<>(LEDGERS, request);
        this.finder = recorder.finder();
    }

    Optional<Ruling> repeated() {
        return recorder.repeated();
    }

    Ruling rule(Input input) {
        try {
            if (!input.isQuestion() && Mood.asks(input) && chatterIn(input).exclaims()) {
                throw LEDGERS.refusal(CommonError.BAD_OPTION, "question.doubt").toException();
            }
            return read(input);
        } catch (RefusalException refused) {
            Refusal refusal = refused.refusal();
            boolean mayRepair = refusal.code() == CommonError.BAD_OPTION
                    && !request.requireCaller().envelope().isEdit();
            throw mayRepair ? refusal.preferring(() -> withoutChatter(input)).toException() : refused;
        }
    }

    private Chatter chatterIn(Input input) {
        Books books = open().or(finder::latestClosed).map(Ledger::books).orElse(Books.EMPTY);
        return new LedgerReader(References.withoutGame(input), request).chatter(books);
    }

    /** If the rest of the line is asked about in turn, the answers are offered at once. */
    private List<Fix> withoutChatter(Input input) {
        Chatter chatter = chatterIn(input);
        if (chatter.remarks().isEmpty()) {
            return List.of();
        }
        String rest = References.inGameOf(input, chatter.rest());
        try {
            read(Input.of(rest));
        } catch (RefusalException asked) {
            if (asked.refusal().code() == CommonError.AMBIGUOUS) {
                return RepairSearch.without(
                        chatter.remarks(), asked.refusal().repairs().get());
            }
        }
        return List.of(Fix.of(rest));
    }

    private Ruling read(Input input) {
        Optional<MendOrder> unnumbered = MendOrder.in(References.withoutGame(input))
                .filter(order -> !order.target().isEmpty() && order.number().isEmpty())
                .filter(order -> !request.requireCaller().envelope().isEdit());
        // "Delete Tom's rebuy" is for the ledger's own reader, and "change Tom's rebuy to 30" is a correction.
        if (unnumbered.filter(order -> order.kind() == Mend.Kind.DELETE).isPresent()) {
            return typed(input);
        }
        Input text = unnumbered
                .filter(order -> order.kind() == Mend.Kind.EDIT && !Mood.asks(input))
                .map(order ->
                        "no, " + order.target().text() + " " + order.entry().text())
                .map(correction -> Input.of(References.inGameOf(input, Input.of(correction))))
                .orElse(input);
        return new Mends<>(recorder, this).rule(text);
    }

    @Override
    public boolean onlyReads(Input input) {
        return new LedgerRecognizer(input, request)
                .onlyReads(open().map(Ledger::books).orElse(Books.EMPTY));
    }

    @Override
    public boolean isAfterthought(Input input) {
        return open().filter(night -> new LedgerRecognizer(input, request).isAfterthought(night.books()))
                .isPresent();
    }

    String ofReply(Input shown, Input reply) {
        return new Mends<>(recorder, this).ofReply(shown, reply);
    }

    @Override
    public Ledger find(Optional<Integer> number, Input text) {
        return number.map(finder::require)
                .or(this::open)
                .or(finder::latestClosed)
                .orElseThrow(LedgerTurn::nothingOpen);
    }

    @Override
    public Ruling enter(Ledger ledger, Input entry) {
        LedgerOrder order = new LedgerReader(entry, request).read(ledger.books(), ledger.books());
        if (order instanceof LedgerOrder.Pay pay && ledger.isFinished()) {
            return new Payments(request, recorder, Optional.of(ledger)).mended(pay, ledger, entry);
        }
        recorder.requireOpen(ledger);
        if (order instanceof LedgerOrder.Result result) {
            LedgerEntry.Result night = result.night();
            return add(
                    ledger,
                    result.hasDay() ? night : new LedgerEntry.Result(night.accounts(), night.money(), ledger.day()));
        }
        return obey(ledger, order);
    }

    @Override
    public List<String> restated(Ledger ledger, Line line, Correction correction) {
        Books before =
                ledger.draft(new Entries.Gap(Mend.Kind.EDIT, line.number())).books();
        return LedgerReader.restated(
                new Restatement(EntryFormat.read(line.text()), before), correction, ledger.books(), request);
    }

    @Override
    public Ruling typed(Input input) {
        LedgerReader text = new LedgerReader(input, request);
        Optional<Ledger> named = References.gameIn(input).map(finder::require);
        Optional<Ledger> current = named.or(this::open);
        Optional<Ledger> latest = current.or(finder::latestClosed);
        Books usual = latest.map(Ledger::books).orElse(Books.EMPTY);
        if (new LedgerRecognizer(input, request).onlyReads(usual)) {
            return show(text.read(usual, usual), latest);
        }
        latest.ifPresent(recorder::requireNothingSince);
        LedgerOrder order = text.read(current.isPresent() ? usual : Books.EMPTY, usual);
        if (order.equals(new LedgerOrder.Bare(Verb.UNDO))) {
            return undo(named.or(this::settledSince).or(() -> latest).orElseThrow(LedgerTurn::nothingOpen));
        }
        if (order instanceof LedgerOrder.TakeBack back) {
            Ledger night = latest.orElseThrow(LedgerTurn::nothingOpen);
            throw Doubts.takeBack(night, back.clues(), finder).toException();
        }
        if (order instanceof LedgerOrder.ShowDebts) {
            if (finder.repliedTo().isPresent() && isAfterthought(References.withoutGame(input))) {
                throw LEDGERS.refusal(CommonError.BAD_OPTION, "debt.none.open").toException();
            }
            return show(order, latest);
        }
        if (order instanceof LedgerOrder.Pay pay) {
            return payments().typed(pay, named, input);
        }
        if (order instanceof LedgerOrder.Result result) {
            if (named.isPresent()) {
                throw LEDGERS.refusal(CommonError.BAD_OPTION, "result.game").toException();
            }
            if (!result.isAgain()) {
                Doubts.requireNew(result.night(), input, request);
            }
            return recorder.begin(stored(result.night(), Books.EMPTY));
        }
        if (current.isEmpty() && order instanceof LedgerOrder.Enter first) {
            return recorder.begin(EntryFormat.onDay(stored(first.entry(), Books.EMPTY), request.today()));
        }
        Ledger ledger = current.orElseThrow(LedgerTurn::nothingOpen);
        recorder.requireOpen(ledger);
        Optional<String> menu = order instanceof LedgerOrder.Bare bare ? Menus.pathOf(bare.verb()) : Optional.empty();
        Ruling ruling = menu.isPresent() ? tapped(Tap.on(ledger, menu.get())) : obey(ledger, order);
        if (named.isEmpty() && recorder.isStale(ledger) && buysIn(order)) {
            throw Doubts.sameNight(ledger, input).toException();
        }
        return ruling;
    }

    private static boolean buysIn(LedgerOrder order) {
        return order instanceof LedgerOrder.Enter enter
                && enter.entry() instanceof LedgerEntry.Movements entry
                && entry.all().stream().anyMatch(Movement::isBuyIn);
    }

    private Ruling show(LedgerOrder order, Optional<Ledger> latest) {
        if (order instanceof LedgerOrder.ShowDebts debts) {
            return payments().list(debts, open());
        }
        Ledger ledger = latest.orElseThrow(LedgerTurn::nothingOpen);
        if (order instanceof LedgerOrder.ShowHistory history) {
            return recorder.history(ledger, history.page());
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

    /** A payment or a result that was recorded after the open night's latest entry is the one to undo. */
    private Optional<Ledger> settledSince() {
        long since = open().map(night -> night.latestLine().logged().revision()).orElse(Long.MAX_VALUE);
        return finder.recentlyClosed().stream()
                .takeWhile(night -> night.lastLogged().revision() > since)
                .filter(night -> (night.endsInPayment() || night.isKeptElsewhere())
                        && night.latestLine().logged().revision() > since)
                .max(Comparator.comparingLong(
                        night -> night.latestLine().logged().revision()));
    }

    private GameRuling<Ledger> undo(Ledger ledger) {
        GameRuling<Ledger> ruling = recorder.undo(ledger);
        return ledger.endsInPayment() ? Payments.forAnyone(ledger, ruling) : ruling;
    }

    private static RefusalException nothingOpen() {
        return LEDGERS.refusal(ScoreError.NOTHING_OPEN, "game.none").toException();
    }

    private GameRuling<Ledger> obey(Ledger before, LedgerOrder order) {
        if (order instanceof LedgerOrder.Enter enter) {
            return add(before, enter.entry());
        }
        if (order instanceof LedgerOrder.Join join) {
            Participant sender = ChatPlayers.sender(before.books().players(), request)
                    .orElseThrow(() -> LEDGERS.refusal(ScoreError.BAD_PLAYER, "player.no-sender")
                            .toException());
            Act buyIn = new Act(Movement.Direction.BUYIN, sender, Act.Size.of(join.amount()), Movement.Mark.JOINS);
            return add(
                    before,
                    LedgerEntry.Movements.of(
                            List.of(buyIn),
                            LedgerEntry.House.SAME,
                            before.books().money()));
        }
        if (order instanceof LedgerOrder.End end) {
            return end(before, end.spreads(before.books().difference()));
        }
        if (order.equals(new LedgerOrder.Bare(Verb.CANCEL))) {
            return recorder.cancel(before);
        }
        throw LEDGERS.refusal(CommonError.BAD_OPTION, "mend.other").toException();
    }

    private GameRuling<Ledger> add(Ledger before, LedgerEntry entry) {
        if (entry instanceof LedgerEntry.Movements movements
                && movements.locks()
                && before.isOpen()
                && !before.whole().isLocked()) {
            throw LEDGERS.refusal(CommonError.CONTRADICTION, "locked.late")
                    .withExample(LEDGERS.line("show"))
                    .toException();
        }
        return recorder.add(before, stored(entry, before.books()));
    }

    private static String stored(LedgerEntry entry, Books before) {
        try {
            return EntryFormat.write(entry.playedOn(before));
        } catch (Misfit misfit) {
            throw misfit.refusal().toException();
        }
    }

    private GameRuling<Ledger> end(Ledger before, boolean spreads) {
        recorder.requireOpen(before);
        Books books = before.books();
        if (!books.isBalanced() && !spreads) {
            throw unbalanced(before).toException();
        }
        return recorder.add(before, EntryFormat.write(LedgerEntry.End.of(books, spreads)));
    }

    /** The repair names its night and its figure, so that its button cannot spread any other. */
    private static Refusal unbalanced(Ledger ledger) {
        Books books = ledger.books();
        Refusal refusal = Balances.unbalanced(books.difference(), books.money());
        for (Text advice : new StateWording(books).unbalancedAdvice()) {
            refusal = refusal.withAdvice(advice);
        }
        return refusal.withRepairs(() -> books
                        .lastToCashOut()
                        .filter(unused -> ledger.gap().isEmpty())
                        .stream()
                        .map(player -> Fix.choice(
                                player.shown(),
                                new EntryPart(Verb.CASHOUT, List.of(player), books.onTable())
                                                .spelling(
                                                        books.money(),
                                                        books.rate().isPresent())
                                        + " " + ledger.reference()))
                        .toList())
                .withRepair(() -> Fix.choice(
                        Balances.spreadButton(),
                        "end spread " + books.difference().abs() + " " + ledger.reference()));
    }

    Ruling pressed(PaidButton button) {
        return payments().pressed(button);
    }

    private Payments payments() {
        return new Payments(request, recorder, Optional.empty());
    }

    @Override
    public Ruling tapped(Tap tap) {
        return new Taps<>(recorder, ledger -> new Menus(ledger).root(), this::obey).follow(tap);
    }
}
