package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.LEDGERS;
import static dev.arbitro.game.poker.ledger.LedgerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.LedgerRecognizer;
import dev.arbitro.game.poker.ledger.reading.check.Answers;
import dev.arbitro.game.poker.ledger.reading.query.EntryPart;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Debts;
import dev.arbitro.game.poker.money.debts.DebtsWording;
import dev.arbitro.game.poker.money.debts.PaidButton;
import dev.arbitro.game.poker.money.debts.Payment;
import dev.arbitro.game.poker.money.debts.Settled;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a place's settled games leave owed, and the marking of it as paid. */
final class Payments {

    private final Request request;
    private final Recorder<Ledger> recorder;

    Payments(Request request, Recorder<Ledger> recorder) {
        this.request = request;
        this.recorder = recorder;
    }

    /** Every game that can have debts. A night that was kept elsewhere has none, which its opening shows. */
    private List<Settled> settled() {
        return request.requireCaller().log().closed(LEDGERS.command(), GameLog.MAX_GAMES).stream()
                .filter(game -> !Ledger.isKeptElsewhere(game.entries()))
                .map(game -> LEDGERS.read(game.number(), game.entries()).settled())
                .toList();
    }

    /** During a night, a question is about that night first, so it gets the board. */
    Ruling list(LedgerOrder.ShowDebts order, Optional<Ledger> tonight) {
        WhoIsWho players = request.players();
        List<Participant> named = order.players();
        Listing listing = new Listing(
                tonight.isPresent(),
                new DebtsWording(new Debts(settled(), players)),
                player -> named.isEmpty() || named.stream().anyMatch(one -> players.areOne(one, player)));
        if (tonight.isEmpty() || !order.isQuestion()) {
            return listing;
        }
        List<Text> answer = new ArrayList<>(List.of(WORDS.say("debts.unsettled")));
        answer.addAll(new Answers(tonight.get().books(), request).positions(named));
        GameRuling<Ledger> shown = GameRuling.of(LEDGERS, tonight.get(), board -> {
            Reply reply = Mood.answering(Text.join(" ", answer), board.show());
            return listing.isEmpty()
                    ? reply
                    : reply.toBuilder()
                            .note(WORDS.say("debts.earlier", listing.reply().title()))
                            .build();
        });
        return new GameRuling<>(
                shown.game(), shown.wording(), listing::writeFields, shown.effect(), shown.adminsOnly());
    }

    private record Listing(boolean isNightOpen, DebtsWording wording, Predicate<Participant> asked) implements Ruling {

        boolean isEmpty() {
            return wording.owed(asked).isEmpty();
        }

        @Override
        public Reply reply() {
            Reply.Builder reply = wording.reply(asked).commandLine(LEDGERS.line("debts"));
            if (isNightOpen && isEmpty()) {
                reply.title(WORDS.say("debts.unsettled")).note(WORDS.say("debts.none-earlier"));
            } else if (isNightOpen) {
                reply.note(WORDS.say("debts.open"));
            }
            return reply.build();
        }

        @Override
        public void writeFields(Json json) {
            wording.writeTo(json, asked);
        }
    }

    /** With a night named, it pays that night's transfer, and otherwise what is owed over all of them. */
    Ruling typed(LedgerOrder.Pay order, Optional<Ledger> night, Input input) {
        List<Settled> games = settled();
        Debts debts = new Debts(games, request.players());
        List<Debt> open = night.map(one -> Debts.unpaidIn(one.settled())).orElseGet(debts::owed);
        Payment payment = payment(order, open, debts, input);
        return night.<Ruling>map(one -> record(one, payment)).orElseGet(() -> netted(games, debts, payment));
    }

    private Payment payment(LedgerOrder.Pay order, List<Debt> open, Debts debts, Input input) {
        WhoIsWho players = request.players();
        Optional<Debt> asTyped = order.amount()
                .filter(amount -> amount.cents() > 0)
                .flatMap(amount -> order.to()
                        .filter(to -> !players.areOne(to, order.from()))
                        .map(to -> new Debt(
                                order.from(), to, new Money(amount.cents()), new MoneyFormat(amount.currency()))));
        if (order.isAnyway() && asTyped.isPresent()) {
            return debts.overpaying(asTyped.get())
                    .orElseThrow(() -> nothingOwed(order).toException());
        }
        List<Debt> fitting = between(order, open);
        if (fitting.size() > 1) {
            throw LEDGERS.refusal(
                            CommonError.AMBIGUOUS, "debt.which", order.from().shown())
                    .withRepairs(() -> fitting.stream()
                            .map(debt -> choice("this-debt", paid(debt, order), "", input))
                            .toList())
                    .toException();
        }
        Optional<Debt> debt = fitting.stream().findAny();
        return debt.map(owed -> paid(owed, order))
                .filter(paid -> paid.amount().isPositive())
                .flatMap(debts::paying)
                .orElseThrow(() -> debt.map(
                                owed -> Refusal.of(CommonError.CONTRADICTION, 0, owed.wordedAs("debt.other-amount")))
                        .orElseGet(() -> nothingOwed(order))
                        .withRepairs(() -> asTyped.stream()
                                .map(typed -> notOwed(typed, input))
                                .toList())
                        .withRepairs(() -> (order.amount().isEmpty() ? reversed(order, open, input) : fitting)
                                .stream()
                                        .map(owed -> choice("this-debt", owed, "", input))
                                        .toList())
                        .toException());
    }

    private static Debt paid(Debt debt, LedgerOrder.Pay order) {
        return order.amount()
                .map(amount -> debt.withAmount(new Money(amount.cents())))
                .orElse(debt);
    }

    /** In a draft, which lacks the payment that is being replaced. */
    Ruling mended(LedgerOrder.Pay order, Ledger draft, Input input) {
        Debts debts = new Debts(with(draft.settled(), settled()), request.players());
        return record(draft, payment(order, debts.owed(), debts, input));
    }

    private static List<Settled> with(Settled changed, List<Settled> games) {
        return games.stream()
                .map(game -> game.game() == changed.game() ? changed : game)
                .toList();
    }

    private List<Debt> between(LedgerOrder.Pay order, List<Debt> open) {
        WhoIsWho players = request.players();
        String sign = order.amount().map(Amount::currency).orElse("");
        return open.stream()
                .filter(debt -> players.areOne(debt.from(), order.from())
                        && order.to().map(to -> players.areOne(debt.to(), to)).orElse(true)
                        && (sign.isEmpty()
                                || List.of(sign, "").contains(debt.money().currency())))
                .toList();
    }

    /** After the command, unlike in a sentence, the two names may have been typed the other way round. */
    private List<Debt> reversed(LedgerOrder.Pay order, List<Debt> open, Input input) {
        return order.to()
                .filter(to -> new LedgerRecognizer(input, request).openingVerb().isPresent())
                .map(to -> between(new LedgerOrder.Pay(to, Optional.of(order.from()), Optional.empty(), false), open))
                .orElse(List.of());
    }

    private Refusal nothingOwed(LedgerOrder.Pay order) {
        Text from = order.from().shown();
        Refusal refusal = order.to()
                .map(to -> LEDGERS.refusal(CommonError.CONTRADICTION, "debt.none.to", from, to.shown()))
                .orElseGet(() -> LEDGERS.refusal(CommonError.CONTRADICTION, "debt.none", from))
                .withExample(LEDGERS.line("debts"));
        return recorder.finder().open().isEmpty() ? refusal : refusal.withAdvice(WORDS.say("debt.none.open"));
    }

    /** Money that changed hands counts all the same: in the open night's transfers, or else in the debts. */
    private Fix notOwed(Debt typed, Input input) {
        EntryPart loan = new EntryPart(Verb.EXPENSE, List.of(typed.from(), typed.to()), typed.amount());
        return recorder.finder().open().isEmpty() || References.gameIn(input).isPresent()
                ? choice("anyway", typed, " anyway", input)
                : Fix.choice(WORDS.say("button.tonight"), loan.spelling(typed.money(), false));
    }

    private static Fix choice(String label, Debt debt, String word, Input input) {
        Input payment = Input.of(EntryPart.of(debt).spelling(debt.money(), false) + word);
        return Fix.choice(WORDS.say("button." + label), References.inGameOf(input, payment));
    }

    Ruling pressed(PaidButton button) {
        List<Settled> games = settled();
        Debts debts = new Debts(games, request.players());
        if (button.isNetted()) {
            DebtsWording wording = new DebtsWording(debts);
            return netted(
                    games,
                    debts,
                    pressed(debts.owed(), debt -> wording.buttonOf(debt).equals(button), debts));
        }
        Ledger night = recorder.finder().require(button.game());
        return record(
                night,
                pressed(
                        Debts.unpaidIn(night.settled()),
                        debt -> PaidButton.of(night.number(), false, debt).equals(button),
                        debts));
    }

    private static Payment pressed(List<Debt> open, Predicate<Debt> isPressed, Debts debts) {
        return open.stream()
                .filter(isPressed)
                .findAny()
                .flatMap(debts::paying)
                .orElseThrow(() -> LEDGERS.refusal(ScoreError.OUT_OF_DATE, "debt.stale")
                        .withExample(LEDGERS.line("debts"))
                        .toException());
    }

    /** The reply lists what is then left. */
    private Ruling netted(List<Settled> games, Debts debts, Payment payment) {
        GameRuling<Ledger> ruling = record(recorder.finder().require(debts.latestGameOf(payment.paid())), payment);
        List<Settled> after = with(ruling.game().settled(), games);
        Listing left = new Listing(false, new DebtsWording(new Debts(after, request.players())), player -> true);
        return new GameRuling<>(
                ruling.game(),
                () -> Mood.answering(payment.paid().wordedAs("debt.paid"), left.reply()),
                left::writeFields,
                ruling.effect(),
                ruling.adminsOnly());
    }

    private GameRuling<Ledger> record(Ledger night, Payment payment) {
        return forAnyone(night, recorder.add(night, EntryFormat.write(new LedgerEntry.Paid(payment))));
    }

    /** A mark changes no result, so whoever could record in the night may make one, or take it back. */
    static GameRuling<Ledger> forAnyone(Ledger night, GameRuling<Ledger> ruling) {
        return night.isLocked()
                ? ruling
                : new GameRuling<>(ruling.game(), ruling.wording(), ruling.fields(), ruling.effect(), Optional.empty());
    }
}
