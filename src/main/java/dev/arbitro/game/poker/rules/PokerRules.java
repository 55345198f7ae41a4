package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game, the deck that it is played with, and what is wild. */
public record PokerRules(Variant variant, Deck deck, Wilds wilds) {
    public static final int MIN_PLAYERS = 2;
    public static final int MAX_PLAYERS = 10;

    public PokerRules(Variant variant, Deck deck) {
        this(variant, deck, Wilds.NONE);
    }

    public PokerRules with(Wilds others) {
        return new PokerRules(variant, deck, others);
    }

    /** With its jokers. */
    public int deckSize() {
        return deck.size() + wilds.jokers();
    }

    /** The cards that remain once these are dealt: the jokers, and then the highest first. */
    public List<Card> unseen(List<Card> dealt) {
        List<Card> left = new ArrayList<>(Card.JOKERS.subList(0, wilds.jokers()));
        left.removeAll(dealt);
        left.addAll(deck.without(dealt));
        return left;
    }

    public Ranking ranking() {
        return variant.ranking();
    }

    public Evaluator evaluator() {
        return new Evaluator(deck, ranking());
    }

    /** How many hands of this size the deck can deal beside the board, or beside stud's common card. */
    public int maxShowing(int cardsEach) {
        int common = variant.isStud() ? variant.maxCards() - cardsEach : variant.boardCards();
        return Math.min(MAX_PLAYERS, (deckSize() - common) / cardsEach);
    }

    /** A player's best hand in this order, if any qualifies. A game's board must have reached the flop. */
    public Optional<Hand> best(HandOrder order, List<Card> own, List<Card> board) {
        return bestAmong(variant.selection().choices(own, board, order.cards()), order);
    }

    /** A player's hand for the first share of the pot. */
    public Hand hand(List<Card> own, List<Card> board) {
        return best(variant.order(), own, board).orElseThrow();
    }

    /** A player's hand for the low half of a high-low game, if they have one. */
    public Optional<Hand> lowHalf(List<Card> own, List<Card> board) {
        return variant.hasLow() ? best(variant.shares().get(1), own, board) : Optional.empty();
    }

    /** The hand that a player would have if any five cards could play. */
    public Hand highOfAnyFive(List<Card> own, List<Card> board) {
        return bestAmong(Selection.ANY_FIVE.choices(own, board, Hand.SIZE), HandOrder.HIGH)
                .orElseThrow();
    }

    private Optional<Hand> bestAmong(List<List<Card>> choices, HandOrder order) {
        Evaluator evaluator = evaluator();
        return ranking()
                .strongest(
                        choices,
                        cards -> wilds.isNone() || wilds.wildAmong(cards).isEmpty()
                                ? order.judge(cards, evaluator)
                                : new WildFive(cards, wilds, evaluator).best(order));
    }
}
