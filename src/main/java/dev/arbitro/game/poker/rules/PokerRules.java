package dev.arbitro.game.poker.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A game and the deck that it is played with. */
public record PokerRules(Variant variant, Deck deck) {
    public static final int MIN_PLAYERS = 2;
    public static final int MAX_PLAYERS = 10;

    public Ranking ranking() {
        return variant.ranking();
    }

    public Evaluator evaluator() {
        return new Evaluator(deck, ranking());
    }

    /** How many hands of this size the deck can deal beside the board. */
    public int maxShowing(int cardsEach) {
        return Math.min(MAX_PLAYERS, (deck.size() - variant.boardCards()) / cardsEach);
    }

    /** A player's best hand, on a board that has reached the flop if the game has one. */
    public Hand high(List<Card> own, List<Card> board) {
        return evaluator().bestAmong(variant.selection().choices(own, board));
    }

    /** The hand that a player would have if any five cards could play. */
    public Hand highOfAnyFive(List<Card> own, List<Card> board) {
        return evaluator().bestAmong(Selection.ANY_FIVE.choices(own, board));
    }

    public Optional<Low> low(List<Card> own, List<Card> board) {
        if (!variant.hasLow()) {
            return Optional.empty();
        }
        return variant.selection().choices(own, board).stream()
                .map(Low::of)
                .flatMap(Optional::stream)
                .min(Comparator.naturalOrder());
    }
}
