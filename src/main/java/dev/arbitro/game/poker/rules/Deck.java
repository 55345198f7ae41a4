package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Four suits of every rank from {@code lowest} to the ace. */
public record Deck(Rank lowest) {
    public static final Deck FULL = new Deck(Rank.TWO);

    /** The Italian custom: from eleven less the players, but never fewer than 32 cards. */
    public static Deck cutFor(int players) {
        return new Deck(Rank.of(Math.max(2, Math.min(7, 11 - players))));
    }

    public boolean has(Card card) {
        return card.rank().compareTo(lowest) >= 0;
    }

    public int size() {
        return Suit.ALL.size() * (Rank.ACE.value() - lowest.value() + 1);
    }

    /** Whether the cards hold a run with the ace inside it, such as Q K A 2 3, which is no straight. */
    public boolean wrapsRoundTheAce(List<Card> cards) {
        Set<Integer> held = cards.stream().map(card -> card.rank().value()).collect(Collectors.toSet());
        return IntStream.rangeClosed(1, 3)
                .anyMatch(lowCards ->
                        IntStream.range(0, lowCards).allMatch(step -> held.contains(lowest.value() + step))
                                && IntStream.range(0, Hand.SIZE - lowCards)
                                        .allMatch(step -> held.contains(Rank.ACE.value() - step)));
    }

    /** Highest first. */
    List<Rank> ranks() {
        List<Rank> ranks = new ArrayList<>(Rank.ALL.subList(lowest.ordinal(), Rank.ALL.size()));
        Collections.reverse(ranks);
        return ranks;
    }

    public List<Card> cards() {
        return without(Set.of());
    }

    /** The cards that remain once these are dealt, highest first. */
    public List<Card> without(Collection<Card> dealt) {
        List<Card> left = new ArrayList<>(size());
        for (Rank rank : Rank.ALL) {
            for (Suit suit : Suit.ALL) {
                Card card = new Card(rank, suit);
                if (has(card) && !dealt.contains(card)) {
                    left.add(card);
                }
            }
        }
        Collections.reverse(left);
        return left;
    }
}
