package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import java.util.List;

/** Words about what is wild. */
public sealed interface WildRule extends Meaning {

    /** Two rules on one topic must agree. */
    CardWord topic();

    /** A player may be called Joker. */
    @Override
    default boolean isNotation() {
        return this instanceof Named;
    }

    /** {@code wild:2,Kh}, {@code deuces wild}. One with no suit is its whole rank, and {@code wild:off} names none. */
    record Named(List<TypedCard> cards) implements WildRule {
        @Override
        public CardWord topic() {
            return CardWord.WILD;
        }
    }

    /** How many the deck holds. */
    record Jokers(int count) implements WildRule {
        @Override
        public CardWord topic() {
            return CardWord.JOKERS;
        }
    }

    /** The bug, or one of the two house rules. */
    record Switch(CardWord topic, boolean isOn) implements WildRule {}
}
