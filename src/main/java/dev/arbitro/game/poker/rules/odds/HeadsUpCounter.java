package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts every deal of two ranges, up to 2.8 million million, in the two steps of {@link BoardCounter}. First only ranks
 * matter, so each pair of ranks meets each other pair once on each rank pattern of the board. Then a {@link
 * FlushCorrection} for each suit puts the flushes right.
 */
final class HeadsUpCounter {

    /** The pairs of hands, with no card in common, in which each player has a given kind of hand. */
    private record Matchup(int first, int second, int pairs) {}

    /** The matchups that take the same four ranks from the stock, and so leave the same boards. */
    private record SameRanks(long exampleCards, List<Matchup> matchups) {}

    private final RangeDeal deal;
    private final long[][] hands;
    private final long stock;
    private final PlainStrengths plain;
    private final long[] wins = new long[2];
    private long deals;

    HeadsUpCounter(RangeDeal deal) {
        this.deal = deal;
        hands = deal.hands();
        stock = CardSet.of(deal.stock());
        plain = new PlainStrengths(deal.strength(), hands);
    }

    Odds count() {
        matchupsByRanks().values().forEach(this::countByRanks);
        SuitSymmetry symmetry = new SuitSymmetry(deal, hands);
        for (int suit = 0; suit < CardSet.SUITS; suit++) {
            int weight = symmetry.weightOf(suit);
            if (weight > 0) {
                long[] change = new FlushCorrection(deal, hands, plain, suit).changeInWins();
                wins[0] += weight * change[0];
                wins[1] += weight * change[1];
            }
        }
        return new Odds(deals, List.of(chance(wins[0]), chance(wins[1])));
    }

    private Chance chance(long won) {
        long ties = deals - wins[0] - wins[1];
        return new Chance(won, ties, won * Chance.POT + ties * Chance.POT / 2);
    }

    private Map<Integer, SameRanks> matchupsByRanks() {
        Map<Integer, SameRanks> byRanks = new HashMap<>();
        long[][] firstHands = byKind(hands[0]);
        long[][] secondHands = byKind(hands[1]);
        for (int first = 0; first < plain.kinds(); first++) {
            for (int second = 0; second < plain.kinds(); second++) {
                int pairs = 0;
                long example = 0;
                for (long one : firstHands[first]) {
                    for (long other : secondHands[second]) {
                        if ((one & other) == 0) {
                            pairs++;
                            example = one | other;
                        }
                    }
                }
                if (pairs > 0) {
                    SameRanks fresh = new SameRanks(example, new ArrayList<>());
                    byRanks.computeIfAbsent(CardSet.pattern(example), ranks -> fresh)
                            .matchups()
                            .add(new Matchup(first, second, pairs));
                }
            }
        }
        return byRanks;
    }

    private long[][] byKind(long[] range) {
        long[][] byKind = new long[plain.kinds()][0];
        for (long hand : range) {
            int kind = plain.kindOf(hand);
            byKind[kind] = Arrays.copyOf(byKind[kind], byKind[kind].length + 1);
            byKind[kind][byKind[kind].length - 1] = hand;
        }
        return byKind;
    }

    private void countByRanks(SameRanks group) {
        Draws draws = new Draws(CardSet.cards(stock & ~group.exampleCards()), deal.cardsToCome());
        int known = Patterns.of(deal.board());
        Matchup[] matchups = group.matchups().toArray(Matchup[]::new);
        long pairs = group.matchups().stream().mapToLong(Matchup::pairs).sum();
        for (int draw = 0; draw < draws.size(); draw++) {
            int[] strengths = plain.on(Patterns.plus(draws.pattern(draw), known)).strengths();
            int firstWins = 0;
            int secondWins = 0;
            for (Matchup matchup : matchups) {
                // The sign bit stands in for a comparison, which the processor could not predict.
                int lead = strengths[matchup.first()] - strengths[matchup.second()];
                firstWins += -lead >> 31 & matchup.pairs();
                secondWins += lead >> 31 & matchup.pairs();
            }
            long ways = draws.ways(draw);
            wins[0] += ways * firstWins;
            wins[1] += ways * secondWins;
            deals += ways * pairs;
        }
    }
}
