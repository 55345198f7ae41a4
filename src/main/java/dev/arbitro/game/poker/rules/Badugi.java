package dev.arbitro.game.poker.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Judges four cards, of which only those count that share neither a rank nor a suit. */
public final class Badugi {
    public static final int SIZE = 4;

    /** More than the ranks of any four cards weigh. */
    private static final int ONE_MORE_CARD = 1 << 16;

    private Badugi() {}

    /** The hand holds only the one to four cards that count. */
    static Hand of(List<Card> four) {
        return IntStream.rangeClosed(1, SIZE)
                .boxed()
                .flatMap(size -> Combinations.of(four, size).stream())
                .filter(cards ->
                        cards.stream().allMatch(card -> clashOf(card, cards).isEmpty()))
                .map(Badugi::judge)
                .max(Comparator.comparingInt(Hand::strength))
                .orElseThrow();
    }

    /** Another of the cards that has this one's rank or suit. */
    public static Optional<Card> clashOf(Card card, List<Card> cards) {
        return cards.stream()
                .filter(other -> (other.rank() == card.rank()) != (other.suit() == card.suit()))
                .findFirst();
    }

    private static Hand judge(List<Card> counting) {
        List<Card> cards = Groups.largestFirst(counting, Groups.Ace.LOW);
        return new Hand(
                Category.HIGH_CARD, cards, cards.size() * ONE_MORE_CARD - Groups.height(0, cards, Groups.Ace.LOW));
    }
}
