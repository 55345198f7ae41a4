package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Every way to give each player one hand, for narrow ranges. The {@link BoardCounter} then counts the boards of each. */
final class SingleDeals {
    /** The hands, over all the deals, whose boards can be counted in about a second. Three players get 400 deals. */
    private static final int MAX_HANDS = 1200;

    /** Bounds the search, where most hands are taken by the players before. */
    private static final int MAX_STEPS = 500_000;

    /** One hand for each player, standing for so many deals that differ only in the names of the suits. */
    private record Weighted(List<Player> players, int weight) {}

    private final RangeDeal deal;
    private final long[][] hands;
    private final SuitSymmetry symmetry;
    private final List<Weighted> found = new ArrayList<>();
    private int steps;

    private SingleDeals(RangeDeal deal) {
        this.deal = deal;
        hands = deal.hands();
        symmetry = new SuitSymmetry(deal, hands);
    }

    /** Empty if they are too many. */
    static Optional<SingleDeals> of(RangeDeal deal) {
        SingleDeals deals = new SingleDeals(deal);
        return deals.list(new long[deals.hands.length], 0, 0) ? Optional.of(deals) : Optional.empty();
    }

    boolean isEmpty() {
        return found.isEmpty();
    }

    Odds count() {
        return found.stream()
                .map(one -> Odds.of(new Deal(deal.rules(), one.players(), deal.board(), deal.dead()))
                        .times(one.weight()))
                .reduce(Odds::plus)
                .orElseThrow();
    }

    /** Returns false as soon as a limit is passed. */
    private boolean list(long[] dealt, int seat, long taken) {
        if (seat == dealt.length) {
            int weight = symmetry.weightOf(dealt);
            if (weight > 0) {
                found.add(new Weighted(players(dealt), weight));
            }
            return found.size() * dealt.length <= MAX_HANDS;
        }
        for (long hand : hands[seat]) {
            dealt[seat] = hand;
            if (++steps > MAX_STEPS || ((hand & taken) == 0 && !list(dealt, seat + 1, taken | hand))) {
                return false;
            }
        }
        return true;
    }

    private static List<Player> players(long[] dealt) {
        return IntStream.range(0, dealt.length)
                .mapToObj(seat -> new Player(Player.nameAt(seat), CardSet.cards(dealt[seat]), Money.ZERO))
                .toList();
    }
}
