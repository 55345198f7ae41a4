package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What is wild at a table, and its house rules about it.
 *
 * @param cards those of the deck that are wild
 * @param jokers how many are added to the deck
 * @param bug whether a joker is only an ace, or the card that fills a straight or a flush. For a low it is fully wild
 * @param copies whether a wild may be a second ace in a flush
 * @param natural whether fewer wilds win between equal hands
 */
public record Wilds(Set<Card> cards, int jokers, boolean bug, boolean copies, boolean natural) {

    public static final Wilds NONE = new Wilds(Set.of(), 0, false, false, false);

    public boolean isNone() {
        return jokers == 0 && cards.isEmpty();
    }

    /** The same wilds, for a count of categories, which no tie changes. */
    public Wilds sharingTies() {
        return new Wilds(cards, jokers, bug, copies, false);
    }

    public boolean isWild(Card card) {
        return card.isJoker() || (!cards.isEmpty() && cards.contains(card));
    }

    public boolean isBug(Card card) {
        return bug && card.isJoker();
    }

    public List<Card> wildAmong(List<Card> some) {
        return some.stream().filter(this::isWild).toList();
    }

    public List<Card> plainAmong(List<Card> some) {
        List<Card> plain = new ArrayList<>(some);
        plain.removeIf(this::isWild);
        return plain;
    }

    /** The ranks of which every card is wild, lowest first. */
    public List<Rank> ranks() {
        return Rank.ALL.stream()
                .filter(rank -> Suit.ALL.stream().allMatch(suit -> cards.contains(new Card(rank, suit))))
                .toList();
    }

    /** The wild cards of other ranks, lowest first. */
    public List<Card> singleCards() {
        List<Rank> whole = ranks();
        return cards.stream()
                .filter(card -> !whole.contains(card.rank()))
                .sorted()
                .toList();
    }
}
