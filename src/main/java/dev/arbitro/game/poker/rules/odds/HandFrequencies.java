package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts all hands of five to seven cards as {@link BoardCounter} counts boards: by ranks, then correcting for flushes. */
final class HandFrequencies {

    private final Stock stock;
    private final long plainCards;
    private final LongUnaryOperator plain;
    private final LongUnaryOperator flush;
    private final long[] byTier = new long[Category.values().length];

    @FunctionalInterface
    private interface Visitor {
        void visit(long bag, long ways);
    }

    HandFrequencies(PokerRules rules) {
        stock = Stock.of(rules.unseen(List.of()), rules.wilds());
        plainCards = CardSet.of(stock.plain());
        WildStrength strength = new WildStrength(rules.with(rules.wilds().sharingTies()));
        plain = strength.plain();
        flush = strength.flush();
    }

    long[] byTier(int cards) {
        for (Stock.WildDraw wilds : stock.wildDraws(cards)) {
            int fewestSuited = Hand.SIZE - (cards - wilds.plainCards());
            if (2 * fewestSuited > wilds.plainCards()) {
                countByRanks(wilds, fewestSuited);
            } else {
                CardSet.forEachDraw(plainCards, wilds.plainCards(), hand -> add(rate(hand, wilds.bag()), wilds.ways()));
            }
        }
        return byTier;
    }

    /** For hands in which only one suit can make a flush. */
    private void countByRanks(Stock.WildDraw wilds, int fewestSuited) {
        draw(
                wilds.bag(),
                wilds.ways(),
                CardSet.bag(plainCards),
                0,
                wilds.plainCards(),
                (bag, ways) -> add(plain.applyAsLong(bag), ways));
        IntStream.range(0, CardSet.SUITS)
                .boxed()
                .collect(Collectors.groupingBy(suit -> CardSet.ranks(plainCards, suit)))
                .forEach((ranks, alike) -> {
                    long offSuit = CardSet.bag(plainCards & ~CardSet.wholeSuit(alike.get(0)));
                    for (int suited = fewestSuited; suited <= wilds.plainCards(); suited++) {
                        int rest = wilds.plainCards() - suited;
                        draw(
                                wilds.bag(),
                                (long) wilds.ways() * alike.size(),
                                ranks,
                                0,
                                suited,
                                (bag, ways) -> correct(bag, ways, offSuit, rest));
                    }
                });
    }

    private void correct(long suited, long suitedWays, long offSuit, int missing) {
        long asFlush = flush.applyAsLong(suited);
        draw(suited, suitedWays, offSuit, 0, missing, (bag, ways) -> {
            long asPlain = plain.applyAsLong(bag);
            add(asPlain, -ways);
            add(Math.max(asPlain, asFlush), ways);
        });
    }

    private long rate(long hand, long wilds) {
        long best = plain.applyAsLong(CardSet.bag(hand) + wilds);
        for (int suit = 0; suit < CardSet.SUITS; suit++) {
            best = Math.max(best, flush.applyAsLong(CardSet.ranks(hand, suit) + wilds));
        }
        return best;
    }

    private void add(long rating, long hands) {
        byTier[WildStrength.tier(rating)] += hands;
    }

    /** Visits each way to add {@code missing} ranks to a bag, from another. */
    private static void draw(long drawn, long waysSoFar, long from, int fromRank, int missing, Visitor visitor) {
        if (missing == 0) {
            visitor.visit(drawn, waysSoFar);
            return;
        }
        for (int rank = fromRank; rank < RankBag.RANKS; rank++) {
            int copies = RankBag.count(from, rank);
            long bag = drawn;
            long ways = waysSoFar;
            for (int taken = 1; taken <= Math.min(missing, copies); taken++) {
                bag = RankBag.with(bag, rank);
                ways = ways * (copies - taken + 1) / taken;
                draw(bag, ways, from, rank + 1, missing - taken, visitor);
            }
        }
    }
}
