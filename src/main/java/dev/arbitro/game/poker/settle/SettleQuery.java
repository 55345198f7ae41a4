package dev.arbitro.game.poker.settle;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.money.Clause;
import dev.arbitro.game.poker.money.Corrections;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.money.MoneyText;
import dev.arbitro.game.poker.money.PlayerList;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * All that a {@code /settle} text says.
 *
 * @param typed one for each player
 */
record SettleQuery(List<Participant> players, List<TypedBalance> typed, MoneyFormat money, boolean spreads) {
    private static final Set<Keyword> KEYWORDS =
            Set.of(Keyword.IN, Keyword.OUT, Keyword.WON, Keyword.LOST, Keyword.SPREAD);

    static SettleQuery read(Input input, Request request) {
        MoneyText text = MoneyText.of(input, KEYWORDS);
        boolean spreads = text.take(Keyword.SPREAD).isPresent();
        PlayerList players = new PlayerList(request);
        List<TypedBalance> typed = new ArrayList<>();
        for (Clause clause : text.clauses()) {
            typed.addAll(Collections.nCopies(players.add(clause), TypedBalance.of(clause)));
        }
        return new SettleQuery(players.require(SettleUp.MAX_PLAYERS, input), typed, text.format(), spreads);
    }

    static List<String> correct(Input input, Input correction) {
        MoneyText old = MoneyText.of(input, KEYWORDS);
        // A new figure makes a new difference, which nobody has agreed to spread.
        List<Word> spread = old.take(Keyword.SPREAD).stream().toList();
        List<Clause> changed = MoneyText.of(correction, KEYWORDS).clauses();
        return changed.isEmpty() ? List.of() : Corrections.apply(input, old.clauses(), correction, changed, spread);
    }

    List<Money> balances() {
        return typed.stream()
                .map(one -> one.amount().times(isBuyInAlone(one) ? -1 : 1))
                .toList();
    }

    /** Those who have a buy-in and no cash-out, and so are taken to have lost it. */
    List<Participant> withoutCashOut() {
        return IntStream.range(0, players.size())
                .filter(seat -> isBuyInAlone(typed.get(seat))
                        && typed.get(seat).amount().isPositive())
                .mapToObj(players::get)
                .toList();
    }

    private boolean isBuyInAlone(TypedBalance balance) {
        return balance.form() == TypedBalance.Form.BARE && has(TypedBalance.Form.IN_AND_OUT);
    }

    boolean has(TypedBalance.Form form) {
        return typed.stream().anyMatch(balance -> balance.form() == form);
    }
}
