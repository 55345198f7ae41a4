package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Hand;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the flushes of one suit change in two ranges' wins. A board with three cards of the suit or more matters only by
 * those cards and the ranks of the rest, which leaves 36,608 boards at most. On each, the first player's {@link FlushGains} are
 * counted, and then the second's.
 */
final class FlushCorrection {
    private static final int MIN_SUITED = 3;

    /** A sweep spends about as long on one group of hands as a pairwise count does on this many pairs. */
    private static final int PAIRS_PER_GROUP = 3;

    private final RangeDeal deal;
    private final long[][] hands;
    private final PlainStrengths plain;
    private final Strength strength;
    private final int suit;
    private final long inSuit;
    private final long stock;
    private final int knownSuited;

    FlushCorrection(RangeDeal deal, long[][] hands, PlainStrengths plain, int suit) {
        this.deal = deal;
        this.hands = hands;
        this.plain = plain;
        this.suit = suit;
        strength = deal.strength();
        inSuit = CardSet.wholeSuit(suit);
        stock = CardSet.of(deal.stock());
        knownSuited = CardSet.ranks(CardSet.of(deal.board()), suit);
    }

    HeadsUpWins change() {
        HeadsUpWins change = HeadsUpWins.NONE;
        int known = Integer.bitCount(knownSuited);
        for (int toCome = Math.max(0, MIN_SUITED - known); toCome <= deal.cardsToCome(); toCome++) {
            int needed = Hand.SIZE - known - toCome;
            int[] parts = Arrays.stream(hands)
                    .flatMapToLong(range -> Arrays.stream(select(range, needed, true)))
                    .mapToInt(hand -> CardSet.ranks(hand, suit))
                    .distinct()
                    .sorted()
                    .toArray();
            FlushGains[] gains = gains(needed, parts);
            if (parts.length > 0) {
                addBoards(toCome, parts, gains[0], gains[1]);
            }
            change = change.plus(new HeadsUpWins(0, gains[0].winsGained - gains[1].lossesAvoided, gains[1].winsGained - gains[0].lossesAvoided));
        }
        return change;
    }

    /** When the second player's turn comes, the first's flushes already count as flushes. */
    private FlushGains[] gains(int needed, int[] parts) {
        long[] first = select(hands[0], needed, true);
        long[] second = select(hands[1], needed, true);
        List<FlushGains.Hands> both = List.of(
                new FlushGains.Hands(groups(first, hands[1]), groups(hands[1], first), List.of(), parts),
                new FlushGains.Hands(
                        groups(second, hands[0]),
                        groups(select(hands[0], needed, false), second),
                        groups(first, second),
                        parts));
        int pairs = both.stream()
                .mapToInt(each -> each.flushes().size() * each.opponents())
                .sum();
        int groups = both.stream()
                .mapToInt(each -> each.flushes().size() + each.opponents() + plain.kinds())
                .sum();
        return both.stream()
                .map(each -> pairs <= PAIRS_PER_GROUP * groups
                        ? new PairwiseGains(each)
                        : new SweptGains(each, plain.kinds()))
                .toArray(FlushGains[]::new);
    }

    private void addBoards(int suitedToCome, int[] parts, FlushGains first, FlushGains second) {
        Draws suitedDraws = new Draws(CardSet.cards(stock & inSuit), suitedToCome);
        Draws otherDraws = new Draws(CardSet.cards(stock & ~inSuit), deal.cardsToCome() - suitedToCome);
        int[][] ways = waysLeftByHands(otherDraws);
        int known = Patterns.of(deal.board());
        for (int draw = 0; draw < suitedDraws.size(); draw++) {
            int suited = RankBag.atLeast(Patterns.bag(suitedDraws.pattern(draw)), 1);
            int boardSoFar = Patterns.plus(suitedDraws.pattern(draw), known);
            Ordering flush = flushStrengths(parts, suited | knownSuited);
            first.dealSuited(suited);
            second.dealSuited(suited);
            for (int other = 0; other < ways.length; other++) {
                Ordering ranks = plain.on(Patterns.plus(boardSoFar, otherDraws.pattern(other)));
                first.add(ranks, flush, ways[other]);
                second.add(ranks, flush, ways[other]);
            }
        }
    }

    /** For each draw, and each pattern of up to two cards that a hand holds outside the suit. */
    private int[][] waysLeftByHands(Draws draws) {
        int[][] ways = new int[draws.size()][Patterns.first(3)];
        for (int draw = 0; draw < ways.length; draw++) {
            for (int held = 0; held < ways[draw].length; held++) {
                ways[draw][held] = draws.waysWithout(draw, held);
            }
        }
        return ways;
    }

    private Ordering flushStrengths(int[] parts, int board) {
        int[] strengths = new int[parts.length];
        for (int part = 0; part < parts.length; part++) {
            strengths[part] = (parts[part] & board) == 0 ? strength.flush(parts[part] | board) : Strength.NONE;
        }
        return new Ordering(strengths);
    }

    /** The hands that have so many cards in the suit, or those that do not. */
    private long[] select(long[] range, int needed, boolean have) {
        return Arrays.stream(range)
                .filter(hand -> (Long.bitCount(hand & inSuit) >= needed) == have)
                .toArray();
    }

    private List<HandGroup> groups(long[] own, long[] opposing) {
        return HandGroup.of(own, opposing, suit, plain);
    }
}
