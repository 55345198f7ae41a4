package dev.arbitro.game.poker.rules;

import java.util.List;

/** A card's suit, weakest first as poker all'italiana ranks them. No other game does. */
public enum Suit {
    SPADES('s', '♠'),
    CLUBS('c', '♣'),
    DIAMONDS('d', '♦'),
    HEARTS('h', '♥');

    public static final List<Suit> ALL = List.of(values());

    private final char letter;
    private final char symbol;

    Suit(char letter, char symbol) {
        this.letter = letter;
        this.symbol = symbol;
    }

    /** The English initial. */
    public char letter() {
        return letter;
    }

    public char symbol() {
        return symbol;
    }
}
