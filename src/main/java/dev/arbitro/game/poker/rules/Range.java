package dev.arbitro.game.poker.rules;

import java.util.List;
import java.util.stream.Stream;

/** The hold'em hands that a player may hold. Each is two cards, the higher first, and counts once. */
public record Range(List<List<Card>> hands) {
    private static final Range ANY_HAND = new Range(Combinations.of(Deck.FULL.cards(), 2));

    /** Which of the sixteen hands of two different ranks are meant. */
    public enum Suits {
        ANY,
        SUITED,
        OFFSUIT
    }

    public Range {
        hands = hands.stream().distinct().toList();
    }

    public static Range anyHand() {
        return ANY_HAND;
    }

    /** {@code AK}, {@code AKs} or {@code QQ}. */
    public static Range of(Rank one, Rank other, Suits suits) {
        List<Card> cards = Deck.FULL.cards().stream()
                .filter(card -> card.rank() == one || card.rank() == other)
                .toList();
        return new Range(Combinations.of(cards, 2).stream()
                .filter(hand ->
                        one == other || hand.get(0).rank() != hand.get(1).rank())
                .filter(hand -> suits == Suits.ANY
                        || (suits == Suits.SUITED)
                                == (hand.get(0).suit() == hand.get(1).suit()))
                .toList());
    }

    public static Range union(Stream<Range> ranges) {
        return new Range(ranges.flatMap(range -> range.hands.stream()).toList());
    }
}
