package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Judges five cards with wilds by trying every card of the deck for each. */
record PlainWilds(PokerRules rules, HandOrder order) {

    private static final Set<Category> FILLED_BY_A_BUG =
            Set.of(Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH);

    Optional<Hand> best(List<Card> five) {
        return fill(rules.wilds().plainAmong(five), rules.wilds().wildAmong(five), false);
    }

    private Optional<Hand> fill(List<Card> chosen, List<Card> wilds, boolean bugIsNoAce) {
        if (wilds.isEmpty()) {
            return judge(chosen).filter(hand -> !bugIsNoAce || FILLED_BY_A_BUG.contains(hand.category()));
        }
        boolean isBug = order == HandOrder.HIGH && rules.wilds().isBug(wilds.get(0));
        return rules.deck().cards().stream()
                .flatMap(card -> {
                    List<Card> more = new ArrayList<>(chosen);
                    more.add(card);
                    return fill(more, wilds.subList(1, wilds.size()), bugIsNoAce || (isBug && card.rank() != Rank.ACE))
                            .stream();
                })
                .max(Comparator.comparingInt(Hand::strength));
    }

    /** A card may be repeated only in five of a kind, or in a flush if the house allows it. */
    private Optional<Hand> judge(List<Card> five) {
        boolean isOneRank = five.stream().map(Card::rank).distinct().count() == 1;
        if (isOneRank || Set.copyOf(five).size() == Hand.SIZE) {
            return order.judge(five, rules.evaluator());
        }
        if (order != HandOrder.HIGH
                || !rules.wilds().copies()
                || five.stream().map(Card::suit).distinct().count() > 1) {
            return Optional.empty();
        }
        List<Card> sorted = five.stream().sorted(Comparator.reverseOrder()).toList();
        return Optional.of(new Hand(
                Category.FLUSH, sorted, Groups.height(rules.ranking().tier(Category.FLUSH), sorted, Groups.Ace.HIGH)));
    }
}
