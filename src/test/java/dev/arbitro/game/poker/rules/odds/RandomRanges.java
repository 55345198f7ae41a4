package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded questions about ranges, and their odds as a sum over single deals. */
final class RandomRanges {
    private static final PokerRules HOLDEM = Variant.HOLDEM.forTableOf(2);

    private final Random random;

    RandomRanges(long seed) {
        random = new Random(seed);
    }

    /** A possible deal. Its cards come from a few neighbouring ranks more often than not, so that hands overlap and run together. */
    RangeDeal deal(int boardCards, int... sizes) {
        while (true) {
            List<Card> pool = pool(Arrays.stream(sizes).max().orElseThrow());
            List<Range> ranges =
                    Arrays.stream(sizes).mapToObj(size -> range(pool, size)).toList();
            List<Card> known = shuffled(pool);
            if (random.nextBoolean()) {
                known.subList(0, known.size() / 2).sort(Comparator.comparing(Card::suit));
            }
            int dead = random.nextBoolean() ? 0 : random.nextInt(4);
            RangeDeal deal = new RangeDeal(
                    HOLDEM, ranges, known.subList(0, boardCards), known.subList(known.size() - dead, known.size()));
            if (deal.isPossible()) {
                return deal;
            }
        }
    }

    /** Empty if no deal is possible. */
    static Optional<Odds> sumOfSingleDeals(RangeDeal deal) {
        return dealsFrom(deal, List.of(), deal.stock()).reduce(Odds::plus);
    }

    private static Stream<Odds> dealsFrom(RangeDeal deal, List<Player> seated, List<Card> stock) {
        if (seated.size() == deal.ranges().size()) {
            return Stream.of(Odds.of(new Deal(deal.rules(), seated, deal.board(), deal.dead())));
        }
        return deal.ranges().get(seated.size()).hands().stream()
                .filter(stock::containsAll)
                .flatMap(hand -> dealsFrom(
                        deal,
                        Stream.concat(seated.stream(), Stream.of(new Player("", hand, Money.ZERO)))
                                .toList(),
                        stock.stream().filter(card -> !hand.contains(card)).toList()));
    }

    private List<Card> pool(int hands) {
        List<Card> deck = Deck.FULL.cards();
        int cards = hands > 100 || random.nextInt(3) == 0 ? deck.size() : 24;
        int from = 4 * random.nextInt(Rank.ALL.size());
        return IntStream.range(from, from + cards)
                .mapToObj(card -> deck.get(card % deck.size()))
                .toList();
    }

    /** Single hands, or whole terms such as {@code AKs}, which treat the suits alike. */
    private Range range(List<Card> pool, int size) {
        boolean hasWholeTerms = size >= 4 && random.nextBoolean();
        Range range = Range.union(Stream.empty());
        while (range.size() < size) {
            List<Card> hand = shuffled(pool).subList(0, 2);
            Range.Suits suits = hand.get(0).suit() == hand.get(1).suit() ? Range.Suits.SUITED : Range.Suits.OFFSUIT;
            Range term =
                    hasWholeTerms ? Range.of(hand.get(0).rank(), hand.get(1).rank(), suits) : Range.of(hand);
            range = Range.union(Stream.of(range, term));
        }
        return range;
    }

    private List<Card> shuffled(List<Card> cards) {
        List<Card> shuffled = new ArrayList<>(cards);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }
}
