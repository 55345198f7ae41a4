package dev.arbitro.game.poker.money.debts;

import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds up the transfers and payments of settled games. Currencies are never added, nor set against each other. */
public final class Debts {

    private record Way(String from, String to, String currency) {}

    private final WhoIsWho players;

    /** A game with no sign counts under the only currency, if there is just one. */
    private final MoneyFormat unsigned;

    private final Map<Way, Debt> gross = new LinkedHashMap<>();
    private final Map<Way, Integer> latestGame = new HashMap<>();

    /** The latest game that left debts. */
    private final Optional<Settled> latest;

    public Debts(List<Settled> games, WhoIsWho players) {
        this.players = players;
        List<MoneyFormat> signs = games.stream()
                .flatMap(game -> game.owed().stream())
                .map(Debt::money)
                .filter(money -> !money.equals(MoneyFormat.PLAIN))
                .distinct()
                .toList();
        this.unsigned = signs.size() == 1 ? signs.get(0) : MoneyFormat.PLAIN;
        this.latest = games.stream().filter(game -> !game.owed().isEmpty()).max(Comparator.comparingInt(Settled::game));
        games.stream().sorted(Comparator.comparingInt(Settled::game)).forEach(game -> {
            game.owed().forEach(debt -> add(debt, 1, game));
            game.payments().forEach(payment -> payment.cleared().forEach(debt -> add(debt, -1, game)));
        });
    }

    /** What is left of each transfer that the game's own log does not have as paid. */
    public static List<Debt> unpaidIn(Settled game) {
        Debts own = new Debts(List.of(game), WhoIsWho.NONE);
        return game.owed().stream()
                .map(debt -> debt.withAmount(own.gross(debt)))
                .filter(debt -> debt.amount().isPositive())
                .toList();
    }

    /** What the game's payments gave in excess, unless its own log has that as paid back. */
    public static List<Debt> overpaidIn(Settled game) {
        Debts own = new Debts(List.of(game), WhoIsWho.NONE);
        Map<Way, Money> excess = new HashMap<>();
        game.payments()
                .forEach(payment -> excess.merge(own.wayOf(payment.paid().reversed()), payment.excess(), Money::plus));
        game.payments()
                .forEach(payment -> excess.merge(
                        own.wayOf(payment.paid()),
                        payment.excess().minus(payment.paid().amount()),
                        Money::plus));
        return own.owed().stream()
                .map(debt -> debt.withAmount(excess.getOrDefault(own.wayOf(debt), Money.ZERO)))
                .filter(debt -> debt.amount().isPositive())
                .toList();
    }

    public static boolean exceedsItsTransfers(Settled game) {
        return new Debts(List.of(game), WhoIsWho.NONE)
                .gross.values().stream().anyMatch(debt -> debt.amount().cents() < 0);
    }

    /** Whether a payment in this game, which is one of them, takes anything off what the other games leave owed. */
    public boolean reachesBeyond(Settled game, Payment payment) {
        Debts own = new Debts(List.of(game), players);
        return payment.cleared().stream()
                .anyMatch(debt -> debt.amount().isPositive()
                        && own.gross(debt).cents() < 0
                        && (gross(debt).compareTo(own.gross(debt)) > 0
                                || net(debt).compareTo(own.net(debt)) > 0));
    }

    private void add(Debt debt, int sign, Settled game) {
        Debt counted = new Debt(
                players.of(debt.from()), players.of(debt.to()), debt.amount().times(sign), moneyOf(debt));
        gross.merge(
                wayOf(debt), counted, (sum, more) -> sum.withAmount(sum.amount().plus(more.amount())));
        gross.putIfAbsent(wayOf(debt.reversed()), counted.reversed().withAmount(Money.ZERO));
        latestGame.put(wayOf(debt), game.game());
        latestGame.put(wayOf(debt.reversed()), game.game());
    }

    private MoneyFormat moneyOf(Debt debt) {
        return debt.money().equals(MoneyFormat.PLAIN) ? unsigned : debt.money();
    }

    private Way wayOf(Debt debt) {
        return new Way(
                players.of(debt.from()).id(),
                players.of(debt.to()).id(),
                moneyOf(debt).currency());
    }

    /** What is still owed, netted for each pair. The oldest comes first. */
    public List<Debt> owed() {
        return gross.values().stream()
                .map(debt -> debt.withAmount(net(debt)))
                .filter(debt -> debt.amount().isPositive())
                .toList();
    }

    /** What is still owed between the same players in the same direction, before any netting. */
    public Money gross(Debt like) {
        return gross.getOrDefault(wayOf(like), like.withAmount(Money.ZERO)).amount();
    }

    private Money net(Debt like) {
        return gross(like).minus(gross(like.reversed()));
    }

    /** Empty if it is more than is owed. Paying just the netted debt also clears what was set against it. */
    public Optional<Payment> paying(Debt paid) {
        if (paid.amount().equals(net(paid))) {
            return Optional.of(new Payment(paid, gross(paid.reversed()), Money.ZERO));
        }
        return paid.amount().compareTo(gross(paid).max(net(paid))) <= 0
                ? Optional.of(new Payment(paid, Money.ZERO, Money.ZERO))
                : Optional.empty();
    }

    /** A payment of any size, whose excess the payee then owes. With no sign it is in the latest game's currency. */
    public Optional<Payment> overpaying(Debt paid) {
        return latest.map(game -> paid.money().equals(MoneyFormat.PLAIN)
                        ? game.owed().get(0).money()
                        : paid.money())
                .map(money -> new Debt(paid.from(), paid.to(), paid.amount(), money))
                .map(debt -> new Payment(
                        debt,
                        Money.ZERO,
                        debt.amount().minus(net(debt).max(Money.ZERO)).max(Money.ZERO)));
    }

    /** The number of the latest game between the players of a debt, or else of the latest that left any. */
    public int latestGameOf(Debt debt) {
        return latestGame.getOrDefault(wayOf(debt), latest.map(Settled::game).orElse(0));
    }
}
