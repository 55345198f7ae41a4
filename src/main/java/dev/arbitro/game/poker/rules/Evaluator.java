package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Judges five cards the way a rule book does. It is the reference that the fast paths are tested against. */
public record Evaluator(Deck deck, Ranking ranking) {
    public static final Evaluator STANDARD = new Evaluator(Deck.FULL, Ranking.STANDARD);

    /** The best five of five or more cards. */
    public Hand bestOf(List<Card> cards) {
        return bestAmong(Combinations.of(cards, Hand.SIZE));
    }

    /** The strongest of several choices of five cards, and the first of equals. */
    Hand bestAmong(List<List<Card>> choices) {
        Hand best = judge(choices.get(0));
        for (List<Card> choice : choices.subList(1, choices.size())) {
            Hand hand = judge(choice);
            // The scale reali's cycle is between players: one's own cards go by strength, and by suit on a tie.
            if (hand.strength() > best.strength()
                    || (hand.strength() == best.strength() && ranking.beats(hand, best))) {
                best = hand;
            }
        }
        return best;
    }

    public Hand judge(List<Card> five) {
        List<Card> cards = largestGroupFirst(five);
        Category category = byGroups(cards);
        if (category == Category.HIGH_CARD) {
            if (isLowestStraight(cards)) {
                Collections.rotate(cards, -1);
            }
            category = byRunAndSuit(cards);
        }
        int strength = ranking.tier(category);
        for (Card card : cards) {
            strength = strength * 16 + card.rank().value();
        }
        return new Hand(category, List.copyOf(cards), strength);
    }

    private static List<Card> largestGroupFirst(List<Card> five) {
        int[] copies = new int[Rank.ACE.value() + 1];
        five.forEach(card -> copies[card.rank().value()]++);
        List<Card> sorted = new ArrayList<>(five);
        sorted.sort((a, b) -> {
            int larger = copies[b.rank().value()] - copies[a.rank().value()];
            return larger != 0 ? larger : b.compareTo(a);
        });
        return sorted;
    }

    private static Category byGroups(List<Card> cards) {
        if (sameRank(cards, 0, 3)) {
            return Category.FOUR_OF_A_KIND;
        }
        if (sameRank(cards, 0, 2)) {
            return sameRank(cards, 3, 4) ? Category.FULL_HOUSE : Category.THREE_OF_A_KIND;
        }
        if (sameRank(cards, 0, 1)) {
            return sameRank(cards, 2, 3) ? Category.TWO_PAIR : Category.PAIR;
        }
        return Category.HIGH_CARD;
    }

    private static boolean sameRank(List<Card> cards, int one, int other) {
        return cards.get(one).rank() == cards.get(other).rank();
    }

    /** The ace and the deck's four lowest ranks, given five different ranks from the top. */
    private boolean isLowestStraight(List<Card> cards) {
        return cards.get(0).rank() == Rank.ACE
                && value(cards, 1) == deck.lowest().value() + 3;
    }

    private Category byRunAndSuit(List<Card> cards) {
        Card top = cards.get(0);
        boolean straight = cards.get(4).rank() == Rank.ACE || value(cards, 0) - value(cards, 4) == 4;
        boolean flush = cards.stream().allMatch(card -> card.hasSuit() && card.suit() == top.suit());
        if (straight && flush) {
            return top.rank() == Rank.ACE ? Category.ROYAL_FLUSH : Category.STRAIGHT_FLUSH;
        }
        if (flush) {
            return Category.FLUSH;
        }
        return straight ? Category.STRAIGHT : Category.HIGH_CARD;
    }

    private static int value(List<Card> cards, int place) {
        return cards.get(place).rank().value();
    }
}
