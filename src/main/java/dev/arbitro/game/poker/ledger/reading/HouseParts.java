package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Who holds the cash, and what the chips are worth. Either may stand alone, or beside buy-ins.
 *
 * @param banks the term after "bank", or before it in "Anna is the bank"
 */
record HouseParts(List<Term> banks, List<Stack> stacks) {

    /**
     * The chips of {@code 20 chips:2000}, "20 for 2000 chips" or "2000 chips for 20".
     *
     * @param price the amount beside them
     */
    record Stack(Word word, long chips, Optional<Amount> price, boolean isOption) {}

    static HouseParts group(Terms terms) {
        List<Term> all = terms.rest();
        List<Term> banks = new ArrayList<>();
        List<Stack> stacks = new ArrayList<>();
        boolean buysIn = all.stream().anyMatch(term -> MoneyWord.isAny(term, MoneyWord.INWARD));
        boolean isAlone = all.stream().noneMatch(MoneyWord::isVerb);
        terms.each(() -> terms.attempt(() -> bank(terms, all)).ifPresent(banks::add));
        if (buysIn || (isAlone && terms.rest().stream().noneMatch(PlayerTerms::isPlayer))) {
            terms.each(() -> terms.attempt(() -> stack(terms, all, isAlone)).ifPresent(stacks::add));
        }
        if (isAlone && stacks.size() == 1) {
            terms.takeAll(term -> stacks.get(0).price().filter(term::is).isPresent());
        }
        return new HouseParts(banks, stacks);
    }

    private static Optional<Term> bank(Terms terms, List<Term> all) {
        boolean opensClause =
                terms.peek().equals(all.get(0)) || terms.previous().is(Common.COMMA);
        Term first = terms.take();
        // The scanner does not tell the "è" of "il banco è Carla" from "e".
        if (terms.peek().word().lower().equals("è")) {
            terms.take();
        }
        Term second = terms.take();
        if (first.is(MoneyWord.BANK) && !PlayerTerms.isPlayer(first)) {
            return Optional.of(second).filter(HouseParts::mayBeBank);
        }
        return Optional.of(first).filter(name -> opensClause && second.is(MoneyWord.BANK) && mayBeBank(name));
    }

    private static boolean mayBeBank(Term term) {
        return PlayerTerms.isPlayer(term) || PlayerTerms.mayBeNew(term);
    }

    /** Chips with no amount beside them, as in {@code rebuy Anna 2000 chips}, are the buy-in itself. */
    private static Optional<Stack> stack(Terms terms, List<Term> all, boolean isAlone) {
        Term first = terms.take();
        Term second = terms.take();
        Term next = terms.peek();
        boolean isOption = first.is(MoneyWord.CHIPS);
        boolean nextIsChips = second.isKey() || (next.position() == second.end() + 1 && next.is(Amount.class));
        if (!isOption && (!second.is(MoneyWord.CHIPS) || (nextIsChips && !isMoney(next)))) {
            return Optional.empty();
        }
        Optional<Amount> price = all.subList(0, all.indexOf(first)).stream()
                .filter(term -> !term.isIdle() && !term.is(Common.EACH) && !term.is(MoneyWord.PAID))
                .reduce((earlier, later) -> later)
                .flatMap(term -> term.as(Amount.class))
                .or(() -> next.as(Amount.class));
        boolean hasOtherAmount = terms.rest().stream().anyMatch(term -> term.is(Amount.class));
        return (isOption ? second : first)
                .as(Amount.class)
                .filter(chips -> chips.isCount() && chips.whole() > 0)
                .filter(chips -> price.isPresent() || isAlone || (isOption && hasOtherAmount))
                .map(chips -> new Stack(first.word().through(second.word()), chips.whole(), price, isOption));
    }

    private static boolean isMoney(Term term) {
        return term.as(Amount.class).filter(amount -> !amount.isCount()).isPresent();
    }

    boolean isEmpty() {
        return banks.isEmpty() && stacks.isEmpty();
    }

    /** The acts are those of the same line. */
    LedgerEntry.House check(Night night, List<Act> acts) {
        Once<Participant> bank = new Once<>();
        banks.forEach(name -> bank.set(night.party(name), name.word()));
        List<Rate> rates =
                stacks.stream().map(stack -> rate(stack, night, acts)).toList();
        if (rates.stream().anyMatch(rate -> !rate.agreesWith(rates.get(0)))) {
            throw Options.contradiction(
                            stacks.get(0).word(), stacks.get(stacks.size() - 1).word())
                    .toException();
        }
        return new LedgerEntry.House(rates.stream().findFirst(), bank.get());
    }

    /** An option at the end of several different buy-ins could be for any of them. */
    private Rate rate(Stack stack, Night night, List<Act> acts) {
        List<Act.Size> sizes = acts.stream()
                .filter(act -> act.direction() == Movement.Direction.BUYIN)
                .map(Act::size)
                .distinct()
                .toList();
        Money price = stack.price()
                .map(amount -> new Money(amount.cents()))
                .orElseGet(() -> sizes.isEmpty()
                        ? night.books().stake()
                        : new Money(sizes.get(0).count()));
        // Alone, "2000 chips = 20" has the shape of "20 chips:2000".
        boolean isClear = sizes.isEmpty()
                ? !stack.isOption()
                        || stack.price()
                                .filter(amount -> amount.isCount() && amount.whole() > stack.chips())
                                .isEmpty()
                : sizes.contains(Act.Size.of(price)) && (sizes.size() == 1 || !stack.isOption() || stacks.size() > 1);
        if (!isClear || (!price.isPositive() && stack.price().isPresent())) {
            throw refusal(
                            CommonError.BAD_OPTION,
                            stack.word(),
                            "chips.price",
                            stack.word().quoted())
                    .withExample("/ledger 2000 chips for 20")
                    .toException();
        }
        return new Rate(price, stack.chips());
    }
}
