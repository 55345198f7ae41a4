package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;
import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Misfit;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays a line's buy-ins and cash-outs on the books. Where one does not fit, it asks for what would make it fit. */
record MovementCheck(LedgerParts.Movements parts, Night night) {

    LedgerOrder order() {
        MoneyFormat money = OneCurrency.of(parts.terms(), night.books().money());
        List<ClauseActs.Said> said =
                parts.isHouseAlone() ? List.of() : new ClauseActs(parts.clauses(), parts.readsTotals(), night).all();
        LedgerEntry.House house = house(said);
        Books books = night.books().with(house, money);
        for (Term payee : parts.payees()) {
            if (!books.bank().equals(Optional.of(night.party(payee)))
                    || said.stream().anyMatch(one -> !one.act().isBuyIn())) {
                throw refusal(ScoreError.BAD_PLAYER, payee.word(), "bank.other").toException();
            }
        }
        List<Act> acts = new ArrayList<>();
        for (ClauseActs.Said one : new ChipsOrMoney(books, night.input()).decided(said)) {
            books = books.after(play(one, books));
            acts.add(one.act());
        }
        try {
            return new LedgerOrder.Enter(
                    new LedgerEntry.Movements(acts, List.of(), house, money, parts.locks()).playedOn(night.books()));
        } catch (Misfit misfit) {
            throw misfit.refusal().at(night.input().end()).toException();
        }
    }

    private LedgerEntry.House house(List<ClauseActs.Said> said) {
        Once<Participant> bank = new Once<>();
        parts.banks().forEach(name -> bank.set(night.party(name), name.word()));
        List<Act.Size> buyIns = said.stream()
                .map(ClauseActs.Said::act)
                .filter(Act::isBuyIn)
                .map(Act::size)
                .distinct()
                .toList();
        Once<Rate> rate = new Once<>();
        for (LedgerParts.Movements.Stack stack : parts.stacks()) {
            Rate own = rate(stack, buyIns);
            rate.set(rate.get().filter(own::agreesWith).orElse(own), stack.word());
        }
        return new LedgerEntry.House(rate.get(), bank.get());
    }

    /** An option at the end of several different buy-ins could be for any of them. */
    private Rate rate(LedgerParts.Movements.Stack stack, List<Act.Size> buyIns) {
        Money price = stack.price()
                .map(amount -> new Money(amount.cents()))
                .orElseGet(() -> buyIns.isEmpty()
                        ? night.books().stake()
                        : new Money(buyIns.get(0).count()));
        // Alone, "2000 chips = 20" has the shape of "20 chips:2000".
        boolean mayBeSwapped = stack.isOption()
                && stack.price()
                        .filter(amount -> amount.isCount() && amount.whole() > stack.chips())
                        .isPresent();
        boolean isClear = buyIns.isEmpty()
                ? !mayBeSwapped
                : buyIns.contains(Act.Size.of(price))
                        && (buyIns.size() == 1
                                || !stack.isOption()
                                || parts.stacks().size() > 1);
        if (!isClear || (!price.isPositive() && stack.price().isPresent())) {
            throw refusal(CommonError.BAD_OPTION, stack.word(), "chips.price")
                    .withExample("/ledger 2000 chips for 20")
                    .toException();
        }
        return new Rate(price, stack.chips());
    }

    private List<Movement> play(ClauseActs.Said said, Books books) {
        try {
            List<Movement> movements = said.act().in(books);
            // "Bob cashes out 50 instead" may be in place of somebody else's.
            if (said.deed().has(MoneyWord.INSTEAD)
                    && movements.stream().anyMatch(movement -> !movement.is(Movement.Mark.INSTEAD))) {
                throw ClauseActs.unclear(said.deed());
            }
            return movements;
        } catch (Misfit misfit) {
            throw question(misfit, said, books).toException();
        }
    }

    private Refusal question(Misfit misfit, ClauseActs.Said said, Books books) {
        Refusal plain = misfit.refusal().at(night.input().end());
        return switch (misfit.kind()) {
            case NOT_IN ->
                said.act().isBuyIn()
                        ? night.stranger(said.who()).withAdvice(WORDS.say("player.stranger.rebuy"))
                        : night.stranger(said.who());
            case NO_AMOUNT ->
                new MissingParts(parts.clauses(), night)
                        .amount(said.clause(), night.usual().usualBuyIns());
            case NO_RATE -> plain.withAdvice(WORDS.say("chips.advice")).withExample("/ledger 2000 chips for 20");
            case NO_BANK ->
                plain.withAdvice(WORDS.say("bank.who"))
                        .withRepairs(() -> Night.choices(
                                Stream.concat(books.players().stream(), night.namedPlayers(said.clause()))
                                        .distinct()
                                        .toList(),
                                name -> night.input().text() + ", bank " + name))
                        .withExample("/ledger bank Anna");
            case ALREADY_OUT -> secondCashOut(said, books);
            default -> plain;
        };
    }

    private Refusal secondCashOut(ClauseActs.Said said, Books books) {
        Word deed = said.deed().word();
        Account account = books.accountOf(said.act().who().players().get(0)).orElseThrow();
        Text earlier = books.money().of(account.lastOut());
        return night.missing(
                        CommonError.AMBIGUOUS,
                        "cashout.second",
                        account.player().shown(),
                        earlier)
                .withRepairs(() -> Stream.of("instead", "more")
                        .map(mark -> night.choice(
                                WORDS.say("button.cashout." + mark, earlier), deed, deed.text() + " " + mark))
                        .toList());
    }
}
