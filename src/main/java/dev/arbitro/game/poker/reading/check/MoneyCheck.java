package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.query.TableMoney;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Settles the smallest chip, and refuses an amount that it cannot make. */
record MoneyCheck(DealParts parts, Input input, Settings settings) {

    private record Typed(Word word, Amount amount) {}

    /** Empty if no chips at all were typed. */
    Optional<TableMoney> money() {
        DealOptions options = parts.options();
        List<Typed> typed = new ArrayList<>();
        for (Pile seat : parts.seats()) {
            seat.chips()
                    .ifPresent(chips -> typed.add(
                            new Typed(chips.word(), chips.as(Amount.class).orElseThrow())));
        }
        options.each().ifPresent(each -> typed.add(new Typed(options.eachWord().orElseThrow(), each)));
        options.pot()
                .get()
                .ifPresent(pot -> typed.add(new Typed(options.pot().word().orElseThrow(), pot)));
        if (typed.isEmpty()) {
            return Optional.empty();
        }
        Optional<Money> chosen =
                options.chip().get().map(MoneyCheck::moneyOf).or(() -> settings.find(CardSettings.CHIP));
        Money chip = chosen.orElse(
                typed.stream().allMatch(one -> moneyOf(one.amount()).isWhole()) ? Money.ONE : Money.CENT);
        for (Typed one : typed) {
            if (!moneyOf(one.amount()).isMultipleOf(chip)) {
                throw noMultiple(one.word(), chip, typed).toException();
            }
        }
        Money pot = options.pot().get().map(MoneyCheck::moneyOf).orElse(Money.ZERO);
        return Optional.of(new TableMoney(pot, chip, chosen.isPresent(), formatOf(typed)));
    }

    /** The choice names the largest part of the chip that makes every amount. */
    private Refusal noMultiple(Word amount, Money chip, List<Typed> typed) {
        Money fitting = new Money(typed.stream()
                .map(one -> BigInteger.valueOf(one.amount().cents()))
                .reduce(BigInteger.valueOf(chip.cents()), BigInteger::gcd)
                .longValueExact());
        Optional<Word> word = parts.options().chip().word();
        String option = "chip:" + MoneyFormat.PLAIN.typed(fitting);
        Text reason = WORDS.say(
                word.isPresent() ? "chip.multiple" : "chip.multiple.setting",
                amount.quoted(),
                formatOf(typed).of(chip));
        return Refusal.of(CommonError.CONTRADICTION, amount.position(), reason)
                .withRepair(() -> Fix.choice(
                        Text.code(option), input.without(word.stream().toList()) + " " + option));
    }

    /** With the sign that was typed. Two currencies make no pot. */
    private static MoneyFormat formatOf(List<Typed> typed) {
        Once<String> sign = new Once<>();
        for (Typed one : typed) {
            if (!one.amount().currency().isEmpty()) {
                sign.set(one.amount().currency(), one.word());
            }
        }
        return sign.get().map(MoneyFormat::new).orElse(MoneyFormat.PLAIN);
    }

    private static Money moneyOf(Amount amount) {
        return new Money(amount.cents());
    }
}
