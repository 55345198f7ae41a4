package dev.arbitro.game.poker.ledger;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;

/**
 * A {@code /ledger} text, as far as it can be read without the books.
 *
 * @param verb empty for a text such as {@code Anna buys in 20}
 * @param agreed the difference that {@code end spread 5} names
 * @param text has the names and amounts left
 */
record TypedEntry(
        Optional<Verb> verb,
        Optional<Integer> game,
        int page,
        boolean spreads,
        Optional<Money> agreed,
        EntryText text) {

    static TypedEntry of(Input input) {
        EntryText text = new EntryText(input);
        Optional<Integer> game = text.takeGame();
        Optional<Verb> verb = text.rest().isEmpty() ? Optional.of(Verb.SHOW) : LedgerWords.VERBS.takeFrom(text);
        if (verb.map(Verb::movesMoney).orElse(true)) {
            return new TypedEntry(verb, game, 1, false, Optional.empty(), text);
        }
        int page = verb.get() == Verb.HISTORY ? text.takePage() : 1;
        List<Word> spread = text.rest().stream()
                .filter(word -> verb.get() == Verb.END && Keyword.SPREAD.isSpelled(word))
                .toList();
        spread.forEach(text::take);
        Optional<Money> agreed = spread.isEmpty() ? Optional.empty() : takeAmount(text);
        requireNothingLeft(text);
        return new TypedEntry(verb, game, page, !spread.isEmpty(), agreed, text);
    }

    /** Takes all that is left, if it is one amount. */
    private static Optional<Money> takeAmount(EntryText text) {
        Optional<Word> rest = text.rest().stream().reduce(Word::through);
        Optional<Money> amount = rest.flatMap(Amount::of).map(typed -> new Money(typed.cents()));
        amount.flatMap(found -> rest).ifPresent(text::take);
        return amount;
    }

    /** Whether it asks to spread a difference of this size. */
    boolean spreads(Money difference) {
        return spreads && agreed.map(difference.abs()::equals).orElse(true);
    }

    /** {@code undo Anna} must not take back Bruno's entry, and {@code end Anna 35} must not lose a cash-out. */
    private static void requireNothingLeft(EntryText text) {
        List<Word> rest = text.rest();
        if (!rest.isEmpty()) {
            Word all = rest.get(0).through(rest.get(rest.size() - 1));
            throw LedgerWords.refusal(CommonError.BAD_OPTION, all, "verb.alone", all.quoted())
                    .withRepair(() -> Fix.replacing(all, Keyword.SPREAD.isNear(all) ? "spread" : " "))
                    .toException();
        }
    }

    boolean is(Verb other) {
        return verb.equals(Optional.of(other));
    }

    boolean movesMoney() {
        return verb.map(Verb::movesMoney).orElse(true);
    }

    boolean onlyReads() {
        return verb.filter(Verb::onlyReads).isPresent();
    }

    boolean isBare() {
        return text.rest().isEmpty();
    }
}
