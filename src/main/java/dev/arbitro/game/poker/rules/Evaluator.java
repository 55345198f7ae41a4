package dev.arbitro.game.poker.rules;

import java.util.List;
import java.util.Optional;

/** Judges five cards the way a rule book does. It is the reference that the fast paths are tested against. */
public record Evaluator(Deck deck, Ranking ranking) {
    public static final Evaluator STANDARD = new Evaluator(Deck.FULL, Ranking.STANDARD);

    /** The best five of five or more cards. */
    public Hand bestOf(List<Card> cards) {
        return ranking.strongest(Combinations.of(cards, Hand.SIZE), five -> Optional.of(judge(five)))
                .orElseThrow();
    }

    public Hand judge(List<Card> five) {
        List<Card> cards = Groups.largestFirst(five, Groups.Ace.HIGH);
        Category category = Groups.category(cards);
        if (category == Category.HIGH_CARD) {
            if (isLowestStraight(cards)) {
                cards = List.of(cards.get(1), cards.get(2), cards.get(3), cards.get(4), cards.get(0));
            }
            category = byRunAndSuit(cards);
        }
        return new Hand(category, cards, Groups.height(ranking.tier(category), cards, Groups.Ace.HIGH));
    }

    /** The ace and the deck's four lowest ranks, given five different ranks from the top. */
    private boolean isLowestStraight(List<Card> cards) {
        return cards.get(0).rank() == Rank.ACE
                && value(cards, 1) == deck.lowest().value() + 3;
    }

    private Category byRunAndSuit(List<Card> cards) {
        Card top = cards.get(0);
        boolean straight = cards.get(4).rank() == Rank.ACE || value(cards, 0) - value(cards, 4) == 4;
        boolean flush = isFlush(cards);
        if (straight && flush) {
            return top.rank() == Rank.ACE ? Category.ROYAL_FLUSH : Category.STRAIGHT_FLUSH;
        }
        if (flush) {
            return Category.FLUSH;
        }
        return straight ? Category.STRAIGHT : Category.HIGH_CARD;
    }

    private static boolean isFlush(List<Card> cards) {
        for (Card card : cards) {
            if (!card.hasSuit() || card.suit() != cards.get(0).suit()) {
                return false;
            }
        }
        return true;
    }

    private static int value(List<Card> cards, int place) {
        return cards.get(place).rank().value();
    }
}
