package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Once a night has chips, says whether the cash-outs of a line that have no unit are in them, or asks. */
record ChipsOrMoney(Books books, Input input) {

    List<ClauseActs.Said> decided(List<ClauseActs.Said> said) {
        List<ClauseActs.Said> bare =
                said.stream().filter(ChipsOrMoney::lacksUnit).toList();
        Optional<Rate> rate = books.rate().filter(known -> !known.isAtPar());
        if (rate.isEmpty() || bare.isEmpty()) {
            return said;
        }
        Money sum = Money.sum(
                bare.stream().map(one -> new Money(one.act().size().count())).toList());
        // What is left on the table would be too tight a bound: a miscount must not turn money into chips.
        Money most = books.totalIn();
        boolean mayBeMoney = sum.compareTo(most) <= 0;
        if (mayBeMoney == (rate.get().valueOf(wholeOf(sum)).compareTo(most) <= 0)) {
            throw Refusal.of(CommonError.AMBIGUOUS, input.end(), WORDS.say("chips.or-money"))
                    .withRepair(() -> choice("chips", bare))
                    .withRepair(() -> choice("money", bare))
                    .toException();
        }
        return said.stream()
                .map(one -> mayBeMoney || !bare.contains(one) ? one : inChips(one))
                .toList();
    }

    private static boolean lacksUnit(ClauseActs.Said said) {
        return said.deed().figure().filter(figure -> figure.size().isPositive()).isPresent()
                && said.act().direction() == Movement.Direction.CASHOUT
                && !said.deed().has(MoneyWord.CHIPS)
                && !said.deed().has(MoneyWord.MONEY);
    }

    private static ClauseActs.Said inChips(ClauseActs.Said said) {
        long chips = wholeOf(new Money(said.act().size().count()));
        return new ClauseActs.Said(
                said.act().withSize(Act.Size.ofChips(chips)), said.clause(), said.deed(), said.who());
    }

    private static long wholeOf(Money amount) {
        return amount.cents() / Money.ONE.cents();
    }

    private Fix choice(String unit, List<ClauseActs.Said> bare) {
        return Fix.choice(
                WORDS.say("button." + unit),
                input.replacing(bare.stream()
                        .map(one -> one.deed().figure().orElseThrow().word())
                        .distinct()
                        .collect(Collectors.toMap(word -> word, word -> word.text() + " " + unit))));
    }
}
