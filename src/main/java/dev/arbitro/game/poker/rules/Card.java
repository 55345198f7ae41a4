package dev.arbitro.game.poker.rules;

/** A playing card. Cards sort by rank, then suit. */
public record Card(Rank rank, Suit suit) implements Comparable<Card> {
    @Override
    public int compareTo(Card other) {
        return rank == other.rank ? suit.compareTo(other.suit) : rank.compareTo(other.rank);
    }

    /** In English notation, as in {@code Th}. */
    @Override
    public String toString() {
        return "" + rank.letter() + suit.letter();
    }
}
