package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.reading.query.EntryPart;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerScanner;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Debts;
import dev.arbitro.game.poker.money.debts.Payment;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.Optional;

/** Finds the debt that a typed payment pays, or asks. */
public record PaymentCheck(Debts debts, WhoIsWho players, boolean isNightOpen, Input input) {

    public Payment payment(LedgerOrder.Pay order, List<Debt> open) {
        List<Debt> fitting = between(order.from(), order.to(), open).stream()
                .filter(debt -> order
                        .amount()
                        .map(Amount::currency)
                        .filter(sign ->
                                !sign.isEmpty() && !debt.money().currency().isEmpty())
                        .stream()
                        .allMatch(debt.money().currency()::equals))
                .toList();
        List<Debt> paid = fitting.stream()
                .map(debt -> order.amount()
                        .map(amount -> debt.withAmount(new Money(amount.cents())))
                        .orElse(debt))
                .toList();
        if (paid.size() > 1 && !order.isAnyway()) {
            throw Refusal.of(
                            CommonError.AMBIGUOUS,
                            0,
                            WORDS.say("debt.which", order.from().shown()))
                    .withRepairs(() -> choices(paid))
                    .toException();
        }
        Optional<Payment> payment = order.isAnyway()
                ? asTyped(order).flatMap(debts::overpaying)
                : paid.stream()
                        .findAny()
                        .filter(debt -> debt.amount().isPositive())
                        .flatMap(debts::paying);
        return payment.orElseThrow(() -> notOwed(order, fitting, open).toException());
    }

    private List<Debt> between(Participant from, Optional<Participant> to, List<Debt> open) {
        return open.stream()
                .filter(debt -> players.areOne(debt.from(), from)
                        && to.stream().allMatch(payee -> players.areOne(debt.to(), payee)))
                .toList();
    }

    /** Present if the line gives both players and an amount. */
    private Optional<Debt> asTyped(LedgerOrder.Pay order) {
        return order.amount()
                .filter(amount -> amount.cents() > 0)
                .flatMap(amount -> order.to()
                        .filter(to -> !players.areOne(to, order.from()))
                        .map(to -> new Debt(
                                order.from(), to, new Money(amount.cents()), new MoneyFormat(amount.currency()))));
    }

    private Refusal notOwed(LedgerOrder.Pay order, List<Debt> fitting, List<Debt> open) {
        Text from = order.from().shown();
        Text reason = fitting.isEmpty()
                ? order.to()
                        .map(to -> WORDS.say("debt.none.to", from, to.shown()))
                        .orElse(WORDS.say("debt.none", from))
                : fitting.get(0)
                        .wordedAs(
                                order.amount()
                                                .filter(amount -> amount.cents() == 0)
                                                .isPresent()
                                        ? "debt.zero"
                                        : "debt.other-amount");
        // After the command, unlike in a sentence, the two names may have been typed the other way round.
        boolean mayBeSwapped = order.amount().isEmpty()
                && LedgerScanner.ASIDES.scan(input).get(0).is(MoneyWord.PAID);
        List<Debt> likely = order.to()
                .filter(to -> mayBeSwapped)
                .map(to -> between(to, Optional.of(order.from()), open))
                .orElse(fitting);
        Refusal refusal = Refusal.of(CommonError.CONTRADICTION, 0, reason)
                .withRepairs(
                        () -> asTyped(order).map(this::countingAnyway).stream().toList())
                .withRepairs(() -> choices(likely))
                .withExample("/ledger debts");
        return isNightOpen && fitting.isEmpty() ? refusal.withAdvice(WORDS.say("debt.none.open")) : refusal;
    }

    /** Money that changed hands counts all the same: in the open night's transfers, or else in the debts. */
    private Fix countingAnyway(Debt typed) {
        EntryPart advance = EntryPart.advance(typed.from(), typed.to(), typed.amount());
        return isNightOpen && References.gameIn(input).isEmpty()
                ? Fix.choice(WORDS.say("button.tonight"), advance.spelling(typed.money(), false))
                : choice("button.anyway", typed, " anyway");
    }

    private List<Fix> choices(List<Debt> likely) {
        return likely.stream().map(debt -> choice("button.this-debt", debt, "")).toList();
    }

    private Fix choice(String label, Debt debt, String word) {
        Input payment = Input.of(EntryPart.of(debt).spelling(debt.money(), false) + word);
        return Fix.choice(WORDS.say(label), References.inGameOf(input, payment));
    }
}
