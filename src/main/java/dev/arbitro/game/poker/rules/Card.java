package dev.arbitro.game.poker.rules;

/**
 * A playing card. Cards sort by rank, then suit.
 *
 * @param hasSuit false for a card that was typed by rank alone. Its suit then only tells it from others of that rank: it
 *     makes no flush, and is never shown
 */
public record Card(Rank rank, Suit suit, boolean hasSuit) implements Comparable<Card> {
    public Card(Rank rank, Suit suit) {
        this(rank, suit, true);
    }

    /** Its place in a sorted full deck, from 0. */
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
        return hasSuit ? "" + rank.letter() + suit.letter() : String.valueOf(rank.letter());
    }
}
