package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.LEDGERS;
import static dev.arbitro.game.poker.ledger.LedgerKind.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.reading.check.Answers;
import dev.arbitro.game.poker.ledger.reading.check.PaymentCheck;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Debts;
import dev.arbitro.game.poker.money.debts.DebtsWording;
import dev.arbitro.game.poker.money.debts.PaidButton;
import dev.arbitro.game.poker.money.debts.Payment;
import dev.arbitro.game.poker.money.debts.Settled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a place's settled games leave owed, and the marking of it as paid. */
final class Payments {

    private final Request request;
    private final Recorder<Ledger> recorder;
    private final List<Settled> games;
    private final Debts debts;

    /** A draft stands in for its night. */
    Payments(Request request, Recorder<Ledger> recorder, Optional<Ledger> draft) {
        this.request = request;
        this.recorder = recorder;
        this.games = settled(request.requireCaller().log(), draft);
        this.debts = new Debts(games, request.players());
    }

    /** A night that was kept elsewhere has no debts, which its opening shows. */
    private static List<Settled> settled(GameLog log, Optional<Ledger> draft) {
        return log.closed(LEDGERS.command(), GameLog.MAX_GAMES).stream()
                .filter(game -> !Ledger.isKeptElsewhere(game.entries()))
                .map(game -> draft.filter(night -> night.number() == game.number())
                        .orElseGet(() -> LEDGERS.read(game.number(), game.entries())))
                .map(Ledger::settled)
                .toList();
    }

    /** Names a payment in this night that another night needs. The debts of another place are not seen from here. */
    static Optional<Text> heldIn(LoggedGame game, GameLog log) {
        if (!game.kind().equals(LEDGERS.command())) {
            return Optional.empty();
        }
        Ledger night = LEDGERS.read(game.number(), game.entries());
        Settled own = night.settled();
        List<Settled> games = settled(log, Optional.empty());
        if (!games.contains(own)) {
            return Optional.of(WORDS.say("remove.elsewhere", game.number()))
                    .filter(unused -> Debts.exceedsItsTransfers(own));
        }
        Debts debts = new Debts(games, log.players());
        return night.standing().stream()
                .filter(line -> EntryFormat.read(line.text()) instanceof LedgerEntry.Paid paid
                        && debts.reachesBeyond(own, paid.payment()))
                .reduce((earlier, later) -> later)
                .map(line -> WORDS.say(
                        "remove.payment",
                        game.number(),
                        LEDGERS.board(night).wording(line),
                        LEDGERS.line("delete " + line.number() + " " + night.reference())));
    }

    /** During a night, a question is about that night first, so it gets the board. */
    Ruling list(LedgerOrder.ShowDebts order, Optional<Ledger> tonight) {
        WhoIsWho players = request.players();
        List<Participant> named = order.players();
        List<Debt> owed = debts.owed().stream()
                .filter(debt -> named.isEmpty()
                        || named.stream()
                                .anyMatch(one -> players.areOne(one, debt.from()) || players.areOne(one, debt.to())))
                .toList();
        DebtsWording wording = new DebtsWording(debts, owed);
        if (tonight.isEmpty() || !order.isQuestion()) {
            return Ruling.of(() -> listing(wording, tonight.isPresent()), wording::writeTo);
        }
        List<Text> answer = new ArrayList<>(List.of(WORDS.say("debts.unsettled")));
        answer.addAll(new Answers(tonight.get().books(), request).positions(named));
        return GameRuling.of(LEDGERS, tonight.get(), board -> Mood.answering(Text.join(" ", answer), board.show()))
                .with(reply -> owed.isEmpty()
                        ? reply
                        : reply.note(WORDS.say(
                                "debts.earlier", wording.reply().build().title())))
                .writing(wording::writeTo);
    }

    private static Reply listing(DebtsWording wording, boolean isNightOpen) {
        Reply.Builder reply = wording.reply().commandLine(LEDGERS.line("debts"));
        if (isNightOpen && wording.owed().isEmpty()) {
            reply.title(WORDS.say("debts.unsettled")).note(WORDS.say("debts.none-earlier"));
        } else if (isNightOpen) {
            reply.note(WORDS.say("debts.open"));
        }
        return reply.build();
    }

    /** With a night named, it pays that night's transfer, and otherwise what is owed over all of them. */
    Ruling typed(LedgerOrder.Pay order, Optional<Ledger> night, Input input) {
        List<Debt> open = night.map(one -> Debts.unpaidIn(one.settled())).orElseGet(debts::owed);
        Payment payment = check(input).payment(order, open);
        return night.isPresent() ? record(night.get(), payment) : netted(payment);
    }

    /** In a draft, which lacks the payment that is being replaced. */
    Ruling mended(LedgerOrder.Pay order, Ledger draft, Input input) {
        return record(draft, check(input).payment(order, debts.owed()));
    }

    private PaymentCheck check(Input input) {
        return new PaymentCheck(
                debts, request.players(), !recorder.finder().open().isEmpty(), input);
    }

    Ruling pressed(PaidButton button) {
        Payment payment = button.debtIn(debts, games)
                .flatMap(debts::paying)
                .orElseThrow(() -> LEDGERS.refusal(ScoreError.OUT_OF_DATE, "debt.stale")
                        .withExample(LEDGERS.line("debts"))
                        .toException());
        return button.isNetted() ? netted(payment) : record(recorder.finder().require(button.game()), payment);
    }

    /** The reply lists what is then left. */
    private Ruling netted(Payment payment) {
        GameRuling<Ledger> ruling = record(recorder.finder().require(debts.latestGameOf(payment.paid())), payment);
        Settled changed = ruling.game().settled();
        Debts after = new Debts(
                games.stream()
                        .map(game -> game.game() == changed.game() ? changed : game)
                        .toList(),
                request.players());
        DebtsWording left = new DebtsWording(after, after.owed());
        return ruling.wordedAs(() -> Mood.answering(payment.paid().wordedAs("debt.paid"), listing(left, false)))
                .writing(left::writeTo);
    }

    private GameRuling<Ledger> record(Ledger night, Payment payment) {
        return forAnyone(night, recorder.add(night, EntryFormat.write(new LedgerEntry.Paid(payment))));
    }

    /** A mark changes no result, so whoever could record in the night may make one, or take it back. */
    static GameRuling<Ledger> forAnyone(Ledger night, GameRuling<Ledger> ruling) {
        return night.isLocked() ? ruling : ruling.restrictedBy(Optional.empty());
    }
}
