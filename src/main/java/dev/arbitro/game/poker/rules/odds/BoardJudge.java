package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.stream.Stream;

/** Finds the {@link Lead} on single boards of one deal, with the fast evaluator. */
final class BoardJudge {
    private static final int MIN_SUITED = 3;

    private final Ranking ranking;
    private final LeadByBoard plain;
    private final LeadByBoard low;
    private final List<LeadByBoard> flushBySuit;

    BoardJudge(Deal deal) {
        Variant variant = deal.rules().variant();
        Strength strength = new Strength(deal.rules().evaluator());
        ranking = variant.ranking();
        plain = LeadByBoard.of(variant.selection(), deal.hands(), strength::plain);
        low = variant.hasLow()
                ? LeadByBoard.of(variant.selection(), deal.hands(), Strength::low)
                : board -> Lead.NOBODY;
        flushBySuit = Suit.ALL.stream()
                .map(suit -> deal.hands().stream().map(suit::cardsAmong).toList())
                .map(suited -> LeadByBoard.of(variant.selection(), suited, strength::flush))
                .toList();
    }

    long high(List<Card> board) {
        long lead = plain.lead(Patterns.of(board));
        // Of three suited cards among five, one is among the first three.
        for (Card card : board.subList(0, MIN_SUITED)) {
            List<Card> suited = card.suit().cardsAmong(board);
            if (suited.size() >= MIN_SUITED) {
                return Math.max(lead, flushBySuit.get(card.suit().ordinal()).lead(Patterns.of(suited)));
            }
        }
        return lead;
    }

    long low(List<Card> board) {
        return low.lead(Patterns.of(board));
    }

    Category categoryOf(long high) {
        int tier = Strength.tier(Lead.strength(high));
        return Stream.of(Category.values())
                .filter(category -> ranking.tier(category) == tier)
                .findAny()
                .orElseThrow();
    }
}
