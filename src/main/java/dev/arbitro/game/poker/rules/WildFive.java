package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Five cards of which some are wild. Only a few ways to fill them can be the best, and those are judged as plain hands.
 * A card that a wild stands for has a suit only in a flush, so that it repeats no card and makes no flush by chance.
 */
final class WildFive {

    private final Wilds rules;
    private final Evaluator evaluator;
    private final List<Card> plain;
    private final List<Card> wild;

    WildFive(List<Card> five, Wilds rules, Evaluator evaluator) {
        this.rules = rules;
        this.evaluator = evaluator;
        plain = rules.plainAmong(five);
        wild = rules.wildAmong(five);
    }

    /** Empty if no way to fill them qualifies. */
    Optional<Hand> best(HandOrder order) {
        Stream<Hand> hands = order == HandOrder.HIGH
                ? Stream.concat(judged(highFills(), order), doubleAceFlush().stream())
                : judged(lowFills(order), order);
        return hands.max(Comparator.comparingInt(Hand::strength));
    }

    private Stream<Hand> judged(Stream<List<Card>> fills, HandOrder order) {
        return fills.flatMap(fill -> order.judge(withPlain(fill), evaluator).map(hand -> asDealt(hand, fill)).stream());
    }

    private Stream<List<Card>> highFills() {
        Stream<List<Card>> groups = Stream.concat(plain.stream().map(Card::rank), Stream.of(Rank.ACE))
                .distinct()
                .map(rank -> wild.stream()
                        .map(card -> Card.ofAnySuit(rules.isBug(card) ? Rank.ACE : rank))
                        .toList());
        Optional<Suit> suit = commonSuit();
        Optional<List<Rank>> flush =
                suit.map(unused -> missingFrom(evaluator.deck().ranks()).subList(0, wild.size()));
        Stream<List<Card>> runs = Stream.concat(highestStraight().stream(), flush.stream())
                .map(ranks -> ranks.stream()
                        .map(rank -> suit.map(one -> new Card(rank, one)).orElse(Card.ofAnySuit(rank)))
                        .toList());
        return Stream.concat(groups, runs);
    }

    /** The ranks that complete it. */
    private Optional<List<Rank>> highestStraight() {
        List<Rank> ladder = new ArrayList<>(evaluator.deck().ranks());
        ladder.add(Rank.ACE);
        return IntStream.rangeClosed(Hand.SIZE, ladder.size())
                .mapToObj(end -> missingFrom(ladder.subList(end - Hand.SIZE, end)))
                .filter(missing -> missing.size() == wild.size())
                .findFirst();
    }

    private Optional<Hand> doubleAceFlush() {
        return commonSuit().filter(unused -> rules.copies()).map(suit -> {
            List<Card> aces = Collections.nCopies(wild.size(), new Card(Rank.ACE, suit));
            List<Card> cards = withPlain(aces);
            cards.sort(Comparator.reverseOrder());
            int height = Groups.height(evaluator.ranking().tier(Category.FLUSH), cards, Groups.Ace.HIGH);
            return asDealt(new Hand(Category.FLUSH, List.copyOf(cards), height), aces);
        });
    }

    /** The lowest ranks that are missing. In deuce-to-seven up to two of them may make a straight, and be passed over. */
    private Stream<List<Card>> lowFills(HandOrder order) {
        boolean straightsCount = order == HandOrder.DEUCE_TO_SEVEN;
        List<Card> lowest = missingFrom(Rank.ALL).stream()
                .sorted(Comparator.comparingInt(straightsCount ? Rank::value : Rank::lowValue))
                .limit(wild.size() + (straightsCount ? 2L : 0L))
                .map(Card::ofAnySuit)
                .toList();
        return Combinations.of(lowest, wild.size()).stream();
    }

    /** The hand with each wild in the place of the card that it stands for. */
    private Hand asDealt(Hand hand, List<Card> fill) {
        List<Card> played = withPlain(fill);
        List<Card> dealt = withPlain(wild);
        List<Card> cards = new ArrayList<>();
        for (Card card : hand.cards()) {
            cards.add(dealt.remove(played.indexOf(card)));
            played.remove(card);
        }
        return new Hand(
                hand.category(), List.copyOf(cards), hand.cards(), hand.strength(), rules.natural() ? wild.size() : 0);
    }

    private Optional<Suit> commonSuit() {
        return plain.stream()
                .findFirst()
                .map(Card::suit)
                .filter(suit -> plain.stream().allMatch(card -> card.suit() == suit));
    }

    private List<Rank> missingFrom(List<Rank> ranks) {
        List<Rank> missing = new ArrayList<>(ranks);
        plain.forEach(card -> missing.remove(card.rank()));
        return missing;
    }

    private List<Card> withPlain(List<Card> others) {
        List<Card> five = new ArrayList<>(plain);
        five.addAll(others);
        return five;
    }
}
