package dev.arbitro.game.poker.rules;

import static dev.arbitro.game.poker.rules.HandOrder.ACE_TO_FIVE;
import static dev.arbitro.game.poker.rules.HandOrder.DEUCE_TO_SEVEN;
import static dev.arbitro.game.poker.rules.HandOrder.EIGHT_OR_BETTER;
import static dev.arbitro.game.poker.rules.HandOrder.HIGH;
import static dev.arbitro.game.poker.rules.Selection.ANY_FIVE;
import static dev.arbitro.game.poker.rules.Selection.TWO_AND_THREE;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The games, as data. */
public enum Variant {
    HOLDEM(Ranking.STANDARD, Rank.TWO, 2, 2, 5, ANY_FIVE, HIGH, null),
    OMAHA(Ranking.STANDARD, Rank.TWO, 4, 6, 5, TWO_AND_THREE, HIGH, null),
    OMAHA8(Ranking.STANDARD, Rank.TWO, 4, 6, 5, TWO_AND_THREE, HIGH, EIGHT_OR_BETTER),
    SHORTDECK(Ranking.CUT_DECK, Rank.SIX, 2, 2, 5, ANY_FIVE, HIGH, null),
    DRAW(Ranking.STANDARD, Rank.TWO, 5, 5, 0, ANY_FIVE, HIGH, null),
    STUD(Ranking.STANDARD, Rank.TWO, 7, 7, 0, ANY_FIVE, HIGH, null),
    ITALIAN(Ranking.ITALIAN, null, 5, 5, 0, ANY_FIVE, HIGH, null),
    PINEAPPLE(Ranking.STANDARD, Rank.TWO, 2, 2, 5, ANY_FIVE, HIGH, null),
    STUD8(Ranking.STANDARD, Rank.TWO, 7, 7, 0, ANY_FIVE, HIGH, EIGHT_OR_BETTER),
    RAZZ(Ranking.STANDARD, Rank.TWO, 7, 7, 0, ANY_FIVE, ACE_TO_FIVE, null),
    LOWBALL(Ranking.STANDARD, Rank.TWO, 5, 5, 0, ANY_FIVE, DEUCE_TO_SEVEN, null),
    BADUGI(Ranking.STANDARD, Rank.TWO, 4, 4, 0, ANY_FIVE, HandOrder.BADUGI, null),
    TELESINA(Ranking.ITALIAN, null, 5, 5, 0, ANY_FIVE, HIGH, null);

    private static final int STUD_CARDS = 7;
    private static final List<Integer> SIZES =
            IntStream.rangeClosed(0, STUD_CARDS).boxed().toList();

    private final Ranking ranking;
    private final @Nullable Rank lowest;
    private final int minCards;
    private final int maxCards;
    private final int boardCards;
    private final Selection selection;
    private final HandOrder order;
    private final @Nullable HandOrder secondOrder;

    Variant(
            Ranking ranking,
            @Nullable Rank lowest,
            int minCards,
            int maxCards,
            int boardCards,
            Selection selection,
            HandOrder order,
            @Nullable HandOrder secondOrder) {
        this.ranking = ranking;
        this.lowest = lowest;
        this.minCards = minCards;
        this.maxCards = maxCards;
        this.boardCards = boardCards;
        this.selection = selection;
        this.order = order;
        this.secondOrder = secondOrder;
    }

    public Ranking ranking() {
        return ranking;
    }

    /** Whether each table cuts the deck to suit itself. */
    public boolean tableCutsDeck() {
        return lowest == null;
    }

    /** The game on its customary deck for this many players. */
    public PokerRules forTableOf(int players) {
        return new PokerRules(this, lowest == null ? Deck.cutFor(players) : new Deck(lowest));
    }

    /** The fewest cards that a player holds. */
    public int minCards() {
        return minCards;
    }

    public int maxCards() {
        return maxCards;
    }

    /** The sizes that a hand may have beside a board of this size. Stud's common card stands for everybody's last. */
    public List<Integer> handSizes(int board) {
        return isStud() && board > 0 ? List.of(STUD_CARDS - 1) : SIZES.subList(minCards, maxCards + 1);
    }

    /** Whether players hold seven cards, so that the deck may run out and one common card be dealt. */
    public boolean isStud() {
        return maxCards == STUD_CARDS;
    }

    /** Whether it has no board, but may have one common card: stud's last, or telesina's vela. */
    public boolean mayHaveCommonCard() {
        return isStud() || this == TELESINA;
    }

    /** Where suits decide, a wild has no best card to be. */
    public boolean takesWilds() {
        return ranking != Ranking.ITALIAN && order != HandOrder.BADUGI;
    }

    public int boardCards() {
        return boardCards;
    }

    public boolean hasBoard() {
        return boardCards > 0;
    }

    public Selection selection() {
        return selection;
    }

    /** The order of each share of a pot. */
    public List<HandOrder> shares() {
        return secondOrder == null ? List.of(order) : List.of(order, secondOrder);
    }

    /** The order of the first share, for which any cards qualify. */
    public HandOrder order() {
        return order;
    }

    /** Whether a low may take half of the pot from the high hand. */
    public boolean hasLow() {
        return secondOrder != null;
    }
}
