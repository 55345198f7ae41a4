package dev.arbitro.game.poker.rules;

import java.util.Optional;

/** The three straight flushes of poker all'italiana, arranged so that no hand is unbeatable. */
public enum ScalaReale {
    /** The ace plays low. */
    MINIMA,
    /** No ace. */
    MEDIA,
    /** The ace plays high. */
    MASSIMA;

    public static Optional<ScalaReale> of(Hand hand) {
        return switch (hand.category()) {
            case ROYAL_FLUSH -> Optional.of(MASSIMA);
            case STRAIGHT_FLUSH -> Optional.of(hand.acePlaysLow() ? MINIMA : MEDIA);
            default -> Optional.empty();
        };
    }

    boolean beats(ScalaReale other) {
        return other
                == switch (this) {
                    case MASSIMA -> MEDIA;
                    case MEDIA -> MINIMA;
                    case MINIMA -> MASSIMA;
                };
    }
}
