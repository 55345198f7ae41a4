package dev.arbitro.game.poker.rules;

import static dev.arbitro.game.poker.rules.Category.FLUSH;
import static dev.arbitro.game.poker.rules.Category.FULL_HOUSE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** How hands compare. */
public enum Ranking {
    STANDARD,
    /** A cut deck makes flushes rarer than full houses, so the two trade places. */
    CUT_DECK,
    /** As {@link #CUT_DECK}, and suits break ties, and each {@link ScalaReale} beats one other. */
    ITALIAN;

    /** A category's strength: the higher tier wins. */
    public int tier(Category category) {
        if (this != STANDARD && category == FLUSH) {
            return FULL_HOUSE.number();
        }
        if (this != STANDARD && category == FULL_HOUSE) {
            return FLUSH.number();
        }
        return category.number();
    }

    /** Whether one hand beats another head to head. Among scale reali this is a cycle, so it is no sort order. */
    public boolean beats(Hand hand, Hand other) {
        if (this != ITALIAN) {
            return hand.strength() > other.strength();
        }
        Optional<ScalaReale> scala = ScalaReale.of(hand);
        Optional<ScalaReale> otherScala = ScalaReale.of(other);
        if (scala.isPresent() && otherScala.isPresent() && !scala.equals(otherScala)) {
            return scala.get().beats(otherScala.get());
        }
        return hand.strength() == other.strength()
                ? hand.highestUnpaired().compareTo(other.highestUnpaired()) > 0
                : hand.strength() > other.strength();
    }

    /** The strongest of one player's choices, and the first of equals. The scale reali's cycle is only between players. */
    Optional<Hand> strongest(List<List<Card>> choices, Function<List<Card>, Optional<Hand>> judge) {
        Hand best = null;
        for (List<Card> cards : choices) {
            Hand hand = judge.apply(cards).orElse(null);
            if (hand != null
                    && (best == null
                            || (hand.strength() == best.strength()
                                    ? beats(hand, best)
                                    : hand.strength() > best.strength()))) {
                best = hand;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The hands that nothing beats; or, where all three scale reali meet, the best of each kind. */
    public List<Hand> best(List<Hand> hands) {
        List<Hand> unbeaten = unbeaten(hands);
        if (!unbeaten.isEmpty()) {
            return unbeaten;
        }
        return Stream.of(ScalaReale.values())
                .flatMap(kind -> unbeaten(kind.among(hands)).stream())
                .toList();
    }

    private List<Hand> unbeaten(List<Hand> hands) {
        List<Hand> unbeaten = new ArrayList<>(hands);
        for (Hand rival : hands) {
            unbeaten.removeIf(hand -> beats(rival, hand));
        }
        return unbeaten;
    }
}
