package dev.arbitro.game.poker.rules;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The hold'em hands that a player may hold. Each counts once. */
public final class Range {
    private static final List<Card> CARDS = Deck.FULL.cards();
    private static final Range ANY_HAND =
            union(Combinations.of(CARDS, 2).stream().map(Range::of));

    /** Which of the sixteen hands of two different ranks are meant. */
    public enum Suits {
        ANY,
        SUITED,
        OFFSUIT
    }

    private final BitSet hands;

    private Range(BitSet hands) {
        this.hands = hands;
    }

    /** Hold'em has ranges, and so has pineapple, which is hold'em once the third card is gone. */
    public static boolean isPlayedIn(Variant game) {
        return game == Variant.HOLDEM || game == Variant.PINEAPPLE;
    }

    public static Range anyHand() {
        return ANY_HAND;
    }

    /** One hand of two different cards. */
    public static Range of(List<Card> hand) {
        BitSet hands = new BitSet();
        hands.set(indexOf(hand.get(0), hand.get(1)));
        return new Range(hands);
    }

    /** {@code AK}, {@code AKs} or {@code QQ}. */
    public static Range of(Rank one, Rank other, Suits suits) {
        BitSet hands = new BitSet();
        for (Suit first : Suit.ALL) {
            for (Suit second : Suit.ALL) {
                boolean isMeant = first == second ? one != other && suits != Suits.OFFSUIT : suits != Suits.SUITED;
                if (isMeant) {
                    hands.set(indexOf(new Card(one, first), new Card(other, second)));
                }
            }
        }
        return new Range(hands);
    }

    public static Range union(Stream<Range> ranges) {
        BitSet hands = new BitSet();
        ranges.forEach(range -> hands.or(range.hands));
        return new Range(hands);
    }

    public Range minus(Range other) {
        BitSet rest = (BitSet) hands.clone();
        rest.andNot(other.hands);
        return new Range(rest);
    }

    public Range intersection(Range other) {
        return minus(minus(other));
    }

    /** The hands that can be dealt from these cards. */
    public Range dealtFrom(Collection<Card> cards) {
        BitSet available = new BitSet();
        cards.forEach(card -> available.set(indexOf(card)));
        BitSet kept = new BitSet();
        for (int hand = hands.nextSetBit(0); hand >= 0; hand = hands.nextSetBit(hand + 1)) {
            kept.set(hand, available.get(hand / CARDS.size()) && available.get(hand % CARDS.size()));
        }
        return new Range(kept);
    }

    public boolean containsAll(Range other) {
        return other.minus(this).isEmpty();
    }

    public int size() {
        return hands.cardinality();
    }

    public boolean isEmpty() {
        return hands.isEmpty();
    }

    /** From the highest down. Each is two cards, the higher first. */
    public List<List<Card>> hands() {
        return hands.stream().mapToObj(Range::handAt).toList();
    }

    /** The first of its {@link #hands}. It must not be empty. */
    public List<Card> highestHand() {
        return handAt(hands.nextSetBit(0));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Range range && hands.equals(range.hands);
    }

    @Override
    public int hashCode() {
        return hands.hashCode();
    }

    @Override
    public String toString() {
        return hands().toString();
    }

    private static List<Card> handAt(int index) {
        return List.of(CARDS.get(index / CARDS.size()), CARDS.get(index % CARDS.size()));
    }

    private static int indexOf(Card one, Card other) {
        return Math.min(indexOf(one), indexOf(other)) * CARDS.size() + Math.max(indexOf(one), indexOf(other));
    }

    /** Its place in {@link #CARDS}. */
    private static int indexOf(Card card) {
        return CARDS.size() - 1 - card.index();
    }
}
