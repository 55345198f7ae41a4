package dev.arbitro.game.poker.rules;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What makes one hand better than another. Each share of a pot goes by one of these. */
public enum HandOrder {
    /** The usual order, as the game's {@link Ranking} has it. */
    HIGH,
    /** Razz's low. The ace is low, and straights and flushes do not count. */
    ACE_TO_FIVE,
    /** As {@link #ACE_TO_FIVE}, but only five different ranks up to the eight are a hand at all. */
    EIGHT_OR_BETTER,
    /** The worst high hand, in which the ace is only high. */
    DEUCE_TO_SEVEN,
    /** The most cards of different ranks and suits, and then the lowest. The ace is low. */
    BADUGI;

    /** How many cards are judged together. */
    public int cards() {
        return this == BADUGI ? Badugi.SIZE : Hand.SIZE;
    }

    public boolean seesSuits() {
        return this != ACE_TO_FIVE && this != EIGHT_OR_BETTER;
    }

    /** Empty if the cards do not qualify. The evaluator judges high hands. */
    public Optional<Hand> judge(List<Card> cards, Evaluator evaluator) {
        return switch (this) {
            case HIGH -> Optional.of(evaluator.judge(cards));
            case ACE_TO_FIVE -> Optional.of(Lows.aceToFive(cards));
            case EIGHT_OR_BETTER -> Lows.eightOrBetter(cards);
            case DEUCE_TO_SEVEN -> Optional.of(Lows.deuceToSeven(cards));
            case BADUGI -> Optional.of(Badugi.of(cards));
        };
    }

    /** The number of a low that has no flaw, counted from the best: 7-5-4-3-2 is lowball's "number one". */
    public OptionalInt numberOf(Hand low) {
        if (this == HIGH || low.category() != Category.HIGH_CARD || low.cards().size() < cards()) {
            return OptionalInt.empty();
        }
        List<Card> ranks =
                Rank.ALL.stream().map(rank -> new Card(rank, Suit.SPADES)).toList();
        long better = Combinations.of(ranks, cards()).stream()
                .flatMap(cards -> judge(inMixedSuits(cards), Evaluator.STANDARD).stream())
                .filter(other -> other.strength() > low.strength())
                .count();
        return OptionalInt.of((int) better + 1);
    }

    private static List<Card> inMixedSuits(List<Card> cards) {
        return IntStream.range(0, cards.size())
                .mapToObj(place -> new Card(cards.get(place).rank(), Suit.ALL.get(place % Suit.ALL.size())))
                .toList();
    }
}
