package dev.arbitro.game.poker.money.check;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.group.NetsParts;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What each player won or lost, as typed after {@code /settle} or {@code /ledger result}.
 *
 * @param typed one for each player
 */
public record Nets(List<Participant> players, List<TypedBalance> typed, MoneyFormat money, boolean spreads) {

    private static final int MAX_SIGN_REPAIRS = 3;

    /** A player who sat down twice has two rows of buy-ins and cash-outs, which add up. */
    public static Nets check(NetsParts parts, Input input) {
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
        return new Nets(
                players.require(SettleUp.MAX_PLAYERS, input),
                typed,
                money,
                parts.spread().isPresent());
    }

    private static boolean isSitting(TypedBalance row) {
        return row.form() == TypedBalance.Form.IN_AND_OUT;
    }

    public List<Money> balances() {
        return typed.stream()
                .map(one -> one.amount().times(isBuyInAlone(one) ? -1 : 1))
                .toList();
    }

    /** Empty if the books balance, or are to be spread. */
    public Optional<Refusal> unbalanced(Input input) {
        Money difference = Money.sum(balances());
        if (difference.equals(Money.ZERO) || spreads) {
            return Optional.empty();
        }
        Refusal refusal = Balances.unbalanced(difference, money);
        for (Text line : Balances.lines(players, balances(), money)) {
            refusal = refusal.withAdvice(Text.concat(line, Text.of(".")));
        }
        return Optional.of(refusal.withAdvice(Balances.spreadAdvice(difference))
                .withRepairs(() -> missingSigns(difference))
                .withRepair(() -> Fix.choice(Balances.spreadButton(), input.text() + " spread")));
    }

    /** A choice for each amount with no sign that would balance the books as a loss. */
    private List<Fix> missingSigns(Money difference) {
        return IntStream.range(0, players().size())
                .filter(seat -> typed().get(seat).form() == TypedBalance.Form.BARE
                        && difference.isPositive()
                        && balances().get(seat).times(2).equals(difference))
                .limit(MAX_SIGN_REPAIRS)
                .mapToObj(seat -> {
                    Word amount = typed().get(seat).word();
                    return Fix.choice(
                            WORDS.say("button.lost", players().get(seat).shown()),
                            Fix.replacing(amount, "-" + amount.text()).line());
                })
                .toList();
    }

    /** Those who have a buy-in and no cash-out, and so are taken to have lost it. */
    public List<Participant> withoutCashOut() {
        return IntStream.range(0, players.size())
                .filter(seat -> isBuyInAlone(typed.get(seat))
                        && typed.get(seat).amount().isPositive())
                .mapToObj(players::get)
                .toList();
    }

    private boolean isBuyInAlone(TypedBalance balance) {
        return balance.form() == TypedBalance.Form.BARE && typed.stream().anyMatch(Nets::isSitting);
    }

    /** Has no other reading. */
    public String spelling() {
        return spelling(players, balances(), money) + (spreads ? " spread" : "");
    }

    public static String spelling(List<Participant> players, List<Money> nets, MoneyFormat money) {
        return IntStream.range(0, players.size())
                .mapToObj(seat -> NameFinder.quoted(players.get(seat).name())
                        + (nets.get(seat).cents() < 0 ? " -" : " +")
                        + money.typed(nets.get(seat).abs()))
                .collect(Collectors.joining(" "));
    }
}
