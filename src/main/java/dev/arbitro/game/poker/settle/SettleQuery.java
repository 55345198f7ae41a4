package dev.arbitro.game.poker.settle;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Names;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.check.PlayerList;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * All that a {@code /settle} text says.
 *
 * @param typed one for each player
 */
record SettleQuery(List<Participant> players, List<TypedBalance> typed, MoneyFormat money, boolean spreads) {

    /** A player who sat down twice has two rows of buy-ins and cash-outs, which add up. */
    static SettleQuery check(SettleParts parts, Input input) {
        MoneyFormat money = OneCurrency.of(parts.terms(), MoneyFormat.PLAIN);
        PlayerList players = new PlayerList();
        List<TypedBalance> typed = new ArrayList<>();
        for (Clause clause : parts.clauses()) {
            for (Term name : PlayerList.namesIn(clause)) {
                TypedBalance row = TypedBalance.of(clause, parts.stake().map(Figure::size));
                int seat = players.seat(
                        name, earlier -> parts.stake().isEmpty() && isSitting(row) && isSitting(typed.get(earlier)));
                if (seat == typed.size()) {
                    typed.add(row);
                } else {
                    typed.set(
                            seat,
                            new TypedBalance(typed.get(seat).amount().plus(row.amount()), row.form(), row.word()));
                }
            }
        }
        return new SettleQuery(
                players.require(SettleUp.MAX_PLAYERS, input),
                typed,
                money,
                parts.spread().isPresent());
    }

    private static boolean isSitting(TypedBalance row) {
        return row.form() == TypedBalance.Form.IN_AND_OUT;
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
        return balance.form() == TypedBalance.Form.BARE && typed.stream().anyMatch(SettleQuery::isSitting);
    }

    /** Has no other reading. */
    String spelling() {
        return IntStream.range(0, players.size())
                        .mapToObj(seat -> Names.quoted(players.get(seat).name())
                                + (balances().get(seat).cents() < 0 ? " -" : " +")
                                + money.typed(balances().get(seat).abs()))
                        .collect(Collectors.joining(" "))
                + (spreads ? " spread" : "");
    }
}
