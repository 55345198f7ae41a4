package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.reading.query.TableMoney;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.TypedAmount;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.odds.PotOdds;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What must hold of a deal's amounts: everybody has a stake or nobody has, and the smallest chip makes them all. */
public record MoneyCheck(DealParts parts, Faults faults) {

    /** Empty unless both a pot and a bet were typed. */
    public Optional<Price> price(Optional<Integer> outs) {
        Optional<TypedAmount> call = parts.options().amount(CardWord.CALL);
        Optional<TypedAmount> bet = call.or(() -> parts.options().amount(CardWord.BET));
        if (bet.isEmpty()) {
            return Optional.empty();
        }
        return parts.options().amount(CardWord.POT).map(pot -> {
            String currency = (pot.amount().currency().isEmpty() ? bet.get() : pot)
                    .amount()
                    .currency();
            return new Price(
                    new PotOdds(pot.money(), bet.get().money(), call.isPresent()), new MoneyFormat(currency), outs);
        });
    }

    /** {@code /odds} ignores chips. */
    Money stakeOf(Pile seat) {
        return parts.command() == CardCommand.ODDS
                ? Money.ZERO
                : chipsOf(seat).map(TypedAmount::money).orElse(Money.ZERO);
    }

    void checkStakes() {
        parts.piles().stream()
                .filter(pile -> pile.role() != Role.SEAT)
                .forEach(pile -> pile.chips().ifPresent(this::refuseStray));
        if (parts.command() == CardCommand.ODDS) {
            return;
        }
        List<Pile> seats = parts.seats();
        Optional<Pile> with =
                seats.stream().filter(seat -> chipsOf(seat).isPresent()).findFirst();
        Optional<Pile> without =
                seats.stream().filter(seat -> chipsOf(seat).isEmpty()).findFirst();
        int end = parts.input().end();
        if (with.isPresent() && without.isPresent()) {
            int later = Math.max(with.get().word().end(), without.get().word().end());
            int position = parts.mayLack(without.get()) ? end : later;
            faults.add(CardError.BAD_PLAYER, position, "chips.some", parts.who(with.get()), parts.who(without.get()));
        }
        // Whoever put in most was facing no bet, and so had nothing to fold to.
        Money most = parts.showing().stream().map(this::stakeOf).reduce(Money.ZERO, Money::max);
        for (Pile seat : seats) {
            if (seat.isFolded() && stakeOf(seat).compareTo(most) > 0) {
                Text stake = MoneyFormat.PLAIN.of(stakeOf(seat));
                faults.add(
                        CommonError.CONTRADICTION,
                        end,
                        "chips.folded",
                        parts.who(seat),
                        stake,
                        MoneyFormat.PLAIN.of(most));
            }
        }
        if (seats.stream().allMatch(seat -> seat.chips().isPresent())) {
            parts.options().amount(Common.EACH).ifPresent(this::refuseStray);
        }
    }

    /** Empty if a showdown has no chips at all. */
    Optional<TableMoney> money() {
        List<TypedAmount> typed = new ArrayList<>();
        parts.seats().forEach(seat -> seat.chips().ifPresent(typed::add));
        parts.options().amount(Common.EACH).ifPresent(typed::add);
        Optional<TypedAmount> pot = parts.options().amount(CardWord.POT);
        pot.ifPresent(typed::add);
        if (typed.isEmpty() || parts.command() == CardCommand.ODDS) {
            return Optional.empty();
        }
        Optional<Money> chosen = parts.options()
                .amount(CardWord.CHIP)
                .map(TypedAmount::money)
                .or(() -> parts.request().settings().find(CardSettings.CHIP));
        Money chip = chosen.orElse(typed.stream().allMatch(one -> one.money().isWhole()) ? Money.ONE : Money.CENT);
        MoneyFormat format = formatOf(typed);
        for (TypedAmount one : typed) {
            if (!one.money().isMultipleOf(chip)) {
                throw noMultiple(one.word(), chip, typed).toException();
            }
        }
        return Optional.of(
                new TableMoney(pot.map(TypedAmount::money).orElse(Money.ZERO), chip, chosen.isPresent(), format));
    }

    private Optional<TypedAmount> chipsOf(Pile seat) {
        return seat.chips().or(() -> parts.options().amount(Common.EACH));
    }

    private void refuseStray(TypedAmount chips) {
        Word word = chips.word();
        faults.add(CommonError.BAD_OPTION, word.position(), "chips.stray", word.quoted());
    }

    /** The choice names the largest part of the chip that makes every amount. */
    private Refusal noMultiple(Word amount, Money chip, List<TypedAmount> typed) {
        BigInteger fitting = typed.stream()
                .map(one -> BigInteger.valueOf(one.amount().cents()))
                .reduce(BigInteger.valueOf(chip.cents()), BigInteger::gcd);
        List<Word> old = parts.options().amount(CardWord.CHIP).stream()
                .map(TypedAmount::word)
                .toList();
        String option = "chip:" + MoneyFormat.PLAIN.typed(new Money(fitting.longValueExact()));
        String key = old.isEmpty() ? "chip.multiple.setting" : "chip.multiple";
        return Refusal.of(
                        CommonError.CONTRADICTION,
                        amount.position(),
                        WORDS.say(key, amount.quoted(), formatOf(typed).of(chip)))
                .withRepair(() -> Fix.choice(Text.code(option), parts.input().without(old) + " " + option));
    }

    /** With the sign that was typed. Two currencies make no pot. */
    private static MoneyFormat formatOf(List<TypedAmount> typed) {
        Once<String> sign = new Once<>();
        for (TypedAmount one : typed) {
            if (!one.amount().currency().isEmpty()) {
                sign.set(one.amount().currency(), one.word());
            }
        }
        return sign.get().map(MoneyFormat::new).orElse(MoneyFormat.PLAIN);
    }
}
