package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;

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
