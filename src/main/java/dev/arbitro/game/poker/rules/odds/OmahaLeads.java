package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * Who leads with exactly two own cards and three of the board, of which some given wilds are part. Only the patterns that
 * complete those three need rating: the lead on a larger board is the best on any part of it. A pattern is judged when first
 * asked for, because most deals can reach few of them.
 */
final class OmahaLeads implements LeadByBoard {

    static final int FROM_BOARD = 3;

    /** For each player, every two of their cards together with the board's wilds. */
    private final long[][] pairs;

    private final int plainCards;
    private final LongUnaryOperator measure;

    /** By pattern, up to four cards. A whole board is part of no other, so its lead is not kept. */
    private final long[] partLeads = new long[Patterns.first(5)];

    OmahaLeads(List<List<Card>> hands, Wilds wilds, long boardWilds, LongUnaryOperator measure) {
        this.measure = measure;
        plainCards = FROM_BOARD - RankBag.wilds(boardWilds) - RankBag.bugs(boardWilds);
        pairs = hands.stream()
                .map(hand -> IntStream.range(0, hand.size())
                        .boxed()
                        .flatMapToLong(first -> hand.subList(0, first).stream()
                                .mapToLong(second -> RankBag.of(List.of(hand.get(first), second), wilds) + boardWilds))
                        .toArray())
                .toArray(long[][]::new);
        Arrays.fill(partLeads, NOT_JUDGED);
    }

    @Override
    public long lead(int board) {
        if (board < Patterns.first(plainCards + 1)) {
            return board < Patterns.first(plainCards) ? Lead.NOBODY : withTwoCards(Patterns.bag(board));
        }
        long lead = Lead.NOBODY;
        int higher = Patterns.EMPTY;
        for (int rest = board; rest != Patterns.EMPTY; rest = Patterns.parent(rest)) {
            // The board without one card: those below it, and those above it.
            int part = Patterns.plus(Patterns.parent(rest), higher);
            higher = Patterns.with(higher, Patterns.top(rest));
            if (partLeads[part] == NOT_JUDGED) {
                partLeads[part] = lead(part);
            }
            lead = Lead.best(lead, partLeads[part]);
        }
        return lead;
    }

    private long withTwoCards(long board) {
        long lead = Lead.NOBODY;
        for (int player = 0; player < pairs.length; player++) {
            long best = Strength.NONE;
            for (long pair : pairs[player]) {
                best = Math.max(best, measure.applyAsLong(RankBag.plus(board, pair)));
            }
            lead = Lead.best(lead, Lead.of(best, player));
        }
        return lead;
    }
}
