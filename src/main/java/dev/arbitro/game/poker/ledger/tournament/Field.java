package dev.arbitro.game.poker.ledger.tournament;

import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.Chop;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.tournament.Payouts;
import dev.arbitro.game.poker.rules.tournament.Room;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A poker tournament as its entries leave it: who is left and where they sit, what each paid, and who went out when. */
final class Field {

    static final Money MAX_PAYMENT = Money.ONE.times(100_000_000);

    /** Above this, one more entry might not fit in a night of the ledger. */
    static final Money MAX_POOL = Account.MAX_TOTAL.minus(MAX_PAYMENT.times(SettleUp.MAX_PLAYERS));

    final Tournament tournament;
    final Structure structure;
    final Roster roster;
    private final Map<Integer, Money> paid = new TreeMap<>();

    /** Those who went out together, the latest first. */
    private final List<List<Integer>> knockouts = new ArrayList<>();

    private Map<Integer, Money> chopped = Map.of();
    private Optional<Amount> lastAddOn = Optional.empty();
    private boolean hasBegun;
    private Room room;
    private Room roomBefore;

    /** A player's end, which so many share. */
    record Finish(int player, int bestPlace, int sharers, Money prize) {

        /** The mean of the places that are shared. */
        BigDecimal place() {
            return BigDecimal.valueOf(2L * bestPlace + sharers - 1).divide(BigDecimal.valueOf(2));
        }
    }

    Field(Tournament tournament) {
        this.tournament = tournament;
        this.structure = Structure.in(tournament.setup());
        this.roster = new Roster(
                SettleUp.MAX_PLAYERS,
                tournament.orderOf(tournament.heading().text()).players());
        roster.playing()
                .forEach(player -> paid.put(player, new Money(structure.buyIn().cents())));
        List<Integer> drawn = new ArrayList<>(roster.playing());
        Collections.shuffle(drawn, new Random(tournament.seed()));
        this.room = Room.drawn(drawn);
        this.roomBefore = room;
        tournament.laterLines().forEach(line -> apply(tournament.orderOf(line.text())));
    }

    private void apply(Order order) {
        hasBegun |= order.verb() instanceof FieldVerb || order.verb() == CommonVerb.CLOCK;
        if (order.verb() == FieldVerb.CHOP) {
            chopped = IntStream.range(0, order.players().size())
                    .boxed()
                    .collect(Collectors.toMap(
                            index -> roster.numberOf(order.players().get(index)),
                            index -> new Money(order.amounts().get(index).cents())));
        } else if (order.verb() == FieldVerb.OUT) {
            order.players().forEach(roster::dismiss);
            knockouts.add(
                    0, order.players().stream().map(roster::numberOf).collect(Collectors.toCollection(ArrayList::new)));
        } else if (order.verb() == CommonVerb.DROP) {
            order.players().forEach(roster::dismiss);
            order.players().forEach(player -> paid.remove(roster.numberOf(player)));
        } else {
            IntStream.range(0, order.players().size()).forEach(index -> pay(order, index));
        }
        roomBefore = room;
        room = room.with(roster.playing());
    }

    /** One who was out is back in. */
    private void pay(Order order, int index) {
        Amount amount =
                order.amounts().isEmpty() ? structure.buyIn() : order.amounts().get(index);
        roster.admit(order.players().get(index));
        Integer player = roster.numberOf(order.players().get(index));
        paid.merge(player, new Money(amount.cents()), Money::plus);
        knockouts.forEach(together -> together.remove(player));
        if (order.verb() == FieldVerb.ADDON) {
            lastAddOn = Optional.of(amount);
        }
    }

    /** Those who have money in the pool. */
    List<Integer> entrants() {
        return List.copyOf(paid.keySet());
    }

    Money paidBy(int player) {
        return paid.getOrDefault(player, Money.ZERO);
    }

    Money pool() {
        return Money.sum(paid.values());
    }

    Text money(Money amount) {
        return structure.money().of(amount);
    }

    private Payouts payouts() {
        return structure.payouts().orElseGet(() -> Payouts.usualFor(paid.size()));
    }

    List<Money> prizes() {
        return payouts().prizes(pool());
    }

    Optional<Amount> lastAddOn() {
        return lastAddOn;
    }

    boolean hasBegun() {
        return hasBegun;
    }

    boolean hasKnockouts() {
        return !knockouts.isEmpty();
    }

    boolean isChopped() {
        return !chopped.isEmpty();
    }

    boolean isOver() {
        return isChopped() || roster.playing().size() == 1;
    }

    Room room() {
        return room;
    }

    /** Those whom the latest entry gave a seat, or another one. */
    List<Integer> moved() {
        return room.movedSince(roomBefore);
    }

    /** The best first: those who are out, and once it is over, all. */
    List<Finish> finishes() {
        List<Finish> all = new ArrayList<>(isOver() ? lastStanding() : List.of());
        int ahead = roster.playing().size();
        for (List<Integer> together : knockouts) {
            List<Money> shares = together.isEmpty() ? List.of() : payouts().shares(pool(), ahead, together.size());
            for (int index = 0; index < together.size(); index++) {
                all.add(new Finish(together.get(index), ahead + 1, together.size(), shares.get(index)));
            }
            ahead += together.size();
        }
        return all;
    }

    /** A chop's places go by chips. A lone winner is a chop among one. */
    private List<Finish> lastStanding() {
        List<Integer> left = roster.playing();
        List<Money> stacks = left.stream()
                .map(player -> chopped.getOrDefault(player, Money.ONE))
                .toList();
        List<Money> ranked = stacks.stream().sorted(Comparator.reverseOrder()).toList();
        List<Money> shares =
                new Chop(stacks, prizes().stream().limit(left.size()).toList()).icm();
        return IntStream.range(0, left.size())
                .mapToObj(index -> new Finish(
                        left.get(index),
                        ranked.indexOf(stacks.get(index)) + 1,
                        Collections.frequency(stacks, stacks.get(index)),
                        shares.get(index)))
                .sorted(Comparator.comparingInt(Finish::bestPlace))
                .toList();
    }
}
