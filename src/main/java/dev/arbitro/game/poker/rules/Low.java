package dev.arbitro.game.poker.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An eight-or-better low. The natural order puts the best first.
 *
 * @param cards from the highest down, the ace being one
 */
public record Low(List<Card> cards) implements Comparable<Low> {
    /** Five different ranks, none above the eight. Straights and flushes do not spoil it. */
    public static Optional<Low> of(List<Card> five) {
        if (ranksAmong(five) < Hand.SIZE) {
            return Optional.empty();
        }
        return Optional.of(new Low(five.stream()
                .sorted(Comparator.comparingInt(card -> -card.rank().lowValue()))
                .toList()));
    }

    /** How many different ranks these cards offer to a low. */
    public static int ranksAmong(List<Card> cards) {
        int ranks = 0;
        for (Card card : cards) {
            if (card.rank().lowValue() <= Rank.EIGHT.value()) {
                ranks |= 1 << card.rank().lowValue();
            }
        }
        return Integer.bitCount(ranks);
    }

    @Override
    public int compareTo(Low other) {
        for (int place = 0; place < Hand.SIZE; place++) {
            int higher = cards.get(place).rank().lowValue()
                    - other.cards.get(place).rank().lowValue();
            if (higher != 0) {
                return higher;
            }
        }
        return 0;
    }
}
