package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * A playing card. Cards sort by rank, then suit.
 *
 * @param hasSuit false for a card that was typed by rank alone. Its suit then only tells it from others of that rank: it
 *     makes no flush, and is never shown
 * @param isJoker a joker's rank and suit only tell it from the other
 */
public record Card(Rank rank, Suit suit, boolean hasSuit, boolean isJoker) implements Comparable<Card> {

    public static final List<Card> JOKERS =
            List.of(new Card(Rank.ACE, Suit.SPADES, true, true), new Card(Rank.ACE, Suit.CLUBS, true, true));

    public Card(Rank rank, Suit suit, boolean hasSuit) {
        this(rank, suit, hasSuit, false);
    }

    public Card(Rank rank, Suit suit) {
        this(rank, suit, true);
    }

    static Card ofAnySuit(Rank rank) {
        return new Card(rank, Suit.SPADES, false);
    }

    /** Its place in a sorted full deck, from 0. A joker has none. */
    public int index() {
        return rank.ordinal() * Suit.ALL.size() + suit.ordinal();
    }

    @Override
    public int compareTo(Card other) {
        return rank == other.rank ? suit.compareTo(other.suit) : rank.compareTo(other.rank);
    }

    /** In English notation, as in {@code Th}. */
    @Override
    public String toString() {
        if (isJoker) {
            return "Jk";
        }
        return hasSuit ? "" + rank.letter() + suit.letter() : String.valueOf(rank.letter());
    }

    public static List<Card> inSuit(Suit suit, List<Card> cards) {
        List<Card> own = new ArrayList<>(cards);
        own.removeIf(card -> card.suit() != suit);
        return own;
    }
}
