package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The words about everybody's money: {@code pot:30}, {@code chip:0.25}, {@code 50 each}. */
public final class MoneyOptions {
    public static final Setting<Money> CHIP = new Setting<>(
            "chip",
            WORDS,
            List.of("0.05", "0.25", "0.50", "1", "25", "100"),
            Setting.AUTO,
            typed -> Chips.smallest(new Word(typed, 0, typed.length())),
            MoneyFormat.PLAIN::typed);

    private static final Set<Keyword> KEYWORDS = EnumSet.of(Keyword.POT, Keyword.CHIP, Keyword.EACH);

    private final Once<Money> pot = new Once<>();
    private final Once<Money> chip = new Once<>();
    private Optional<Word> potValue = Optional.empty();
    private Optional<Word> chipsOfEach = Optional.empty();

    static boolean isAboutMoney(Term.Option option) {
        return KEYWORDS.contains(option.keyword());
    }

    /** The option must be {@linkplain #isAboutMoney about money}. */
    void take(Term.Option option) {
        Word value = option.value();
        switch (option.keyword()) {
            case POT -> {
                pot.read(option.word(), () -> Chips.read(value, Text.code("pot:")));
                potValue = Optional.of(value);
            }
            case CHIP ->
                chip.read(
                        option.word(),
                        () -> Chips.smallest(value)
                                .orElseThrow(() -> Options.badValue("chip", value, WORDS.say("chip.expected"))
                                        .toException()));
            default -> chipsOfEach = Optional.of(value);
        }
    }

    /** The seat, with what everybody put in if it has no chips of its own. */
    Seat staked(Seat seat) {
        return seat.withChips(seat.chips().or(() -> chipsOfEach));
    }

    /** Empty if no chips at all were typed. It refuses an amount that the smallest chip cannot make. */
    Optional<TableMoney> read(List<Seat> seats, Input input, Settings settings) {
        List<Word> typed = new ArrayList<>();
        for (Seat seat : seats) {
            seat.chips().ifPresent(typed::add);
        }
        potValue.ifPresent(typed::add);
        List<Amount> amounts = new ArrayList<>();
        for (Word word : typed) {
            Amount.of(word).ifPresent(amounts::add);
        }
        if (amounts.isEmpty()) {
            return Optional.empty();
        }
        Optional<Money> chosen = chip.get().or(() -> settings.find(CHIP));
        Money smallest = chosen.orElse(amounts.stream().allMatch(Amount::isWhole) ? Money.ONE : Money.CENT);
        for (int index = 0; index < amounts.size(); index++) {
            if (!new Money(amounts.get(index).cents()).isMultipleOf(smallest)) {
                throw noMultiple(typed.get(index), smallest, amounts, input).toException();
            }
        }
        return Optional.of(
                new TableMoney(pot.get().orElse(Money.ZERO), smallest, chosen.isPresent(), formatOf(amounts)));
    }

    /** The repair names the largest part of the chip that makes every amount. */
    private Refusal noMultiple(Word amount, Money smallest, List<Amount> amounts, Input input) {
        Money fitting = new Money(amounts.stream()
                .map(each -> BigInteger.valueOf(each.cents()))
                .reduce(BigInteger.valueOf(smallest.cents()), BigInteger::gcd)
                .longValueExact());
        Text reason = WORDS.say(
                chip.word().isPresent() ? "chip.multiple" : "chip.multiple.setting",
                amount.quoted(),
                formatOf(amounts).of(smallest));
        return Refusal.of(CommonError.CONTRADICTION, amount.position(), reason)
                .withRepair(() -> Fix.of(
                        input.without(chip.word().stream().toList()) + " chip:" + MoneyFormat.PLAIN.typed(fitting)));
    }

    /** With the sign that was typed, if there is just one. */
    private static MoneyFormat formatOf(List<Amount> amounts) {
        Set<String> signs = new HashSet<>();
        for (Amount amount : amounts) {
            if (!amount.currency().isEmpty()) {
                signs.add(amount.currency());
            }
        }
        return signs.size() == 1 ? new MoneyFormat(signs.iterator().next()) : MoneyFormat.PLAIN;
    }
}
