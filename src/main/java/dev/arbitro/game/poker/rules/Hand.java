package dev.arbitro.game.poker.rules;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Five cards, judged; in badugi, the one to four that count.
 *
 * @param cards in the order they are compared: the larger group, the smaller, then single cards from the top
 * @param played the same, with what each wild stands for in its place
 * @param strength orders the hands of one {@link HandOrder}, suits aside: the greater wins, for low too
 * @param handicap of two hands of one strength the lesser wins: its wilds, at a table that prefers natural hands
 */
public record Hand(Category category, List<Card> cards, List<Card> played, int strength, int handicap) {

    public static final int SIZE = 5;

    Hand(Category category, List<Card> cards, int strength) {
        this(category, cards, cards, strength, 0);
    }

    /** The rank that plays at this place in {@link #cards()}. */
    public Rank rank(int place) {
        return played.get(place).rank();
    }

    /** Those of these cards that are not in the hand. */
    public List<Card> leftOut(List<Card> held) {
        return held.stream().filter(card -> !cards.contains(card)).toList();
    }

    /** Its cards that are among these. */
    public List<Card> among(List<Card> held) {
        return cards.stream().filter(held::contains).toList();
    }

    public boolean acePlaysLow() {
        return (category == Category.STRAIGHT || category == Category.STRAIGHT_FLUSH) && rank(SIZE - 1) == Rank.ACE;
    }

    /** The card whose suit breaks an Italian tie. In a straight it is the top card, which a low ace is not. */
    public Card highestUnpaired() {
        boolean hasKickers = category != Category.HIGH_CARD && category.madeCards() < SIZE;
        return cards.get(hasKickers ? category.madeCards() : 0);
    }

    /** That card; or where both hands have it, as they may telesina's vela, the next that differs, the pairs coming last. */
    public Card suitCardAgainst(Hand equal) {
        int first = cards.indexOf(highestUnpaired());
        return IntStream.range(first, first + SIZE)
                .map(step -> step % SIZE)
                .filter(place -> !cards.get(place).equals(equal.cards.get(place)))
                .mapToObj(cards::get)
                .findFirst()
                .orElse(highestUnpaired());
    }
}
