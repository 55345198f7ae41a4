package dev.arbitro.game.poker.rules;

import static dev.arbitro.game.poker.rules.Category.FLUSH;
import static dev.arbitro.game.poker.rules.Category.FULL_HOUSE;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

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
            return hand.strength() == other.strength()
                    ? hand.handicap() < other.handicap()
                    : hand.strength() > other.strength();
        }
        Optional<ScalaReale> scala = ScalaReale.of(hand);
        Optional<ScalaReale> otherScala = ScalaReale.of(other);
        if (scala.isPresent() && otherScala.isPresent() && !scala.equals(otherScala)) {
            return scala.get().beats(otherScala.get());
        }
        return hand.strength() == other.strength()
                ? hand.suitCardAgainst(other).compareTo(other.suitCardAgainst(hand)) > 0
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

    /** Those whose hands nothing beats; or, where all three scale reali meet, the best of each kind. They keep their order. */
    public <T> List<T> best(List<T> holders, Function<T, Hand> handOf) {
        List<T> unbeaten = unbeaten(holders, handOf, this::beats);
        if (!unbeaten.isEmpty()) {
            return unbeaten;
        }
        List<T> scale = holders.stream()
                .filter(holder -> ScalaReale.of(handOf.apply(holder)).isPresent())
                .toList();
        return unbeaten(
                scale, handOf, (rival, hand) -> ScalaReale.of(rival).equals(ScalaReale.of(hand)) && beats(rival, hand));
    }

    private static <T> List<T> unbeaten(List<T> holders, Function<T, Hand> handOf, BiPredicate<Hand, Hand> beats) {
        return holders.stream()
                .filter(holder ->
                        holders.stream().noneMatch(rival -> beats.test(handOf.apply(rival), handOf.apply(holder))))
                .toList();
    }
}
