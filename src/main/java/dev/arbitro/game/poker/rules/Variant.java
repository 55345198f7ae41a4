package dev.arbitro.game.poker.rules;

import static dev.arbitro.game.poker.rules.Selection.ANY_FIVE;
import static dev.arbitro.game.poker.rules.Selection.TWO_AND_THREE;

import org.jspecify.annotations.Nullable;

/** The games, as data. */
public enum Variant {
    HOLDEM(Ranking.STANDARD, Rank.TWO, 2, 2, 5, ANY_FIVE, Split.HIGH_ONLY),
    OMAHA(Ranking.STANDARD, Rank.TWO, 4, 6, 5, TWO_AND_THREE, Split.HIGH_ONLY),
    OMAHA8(Ranking.STANDARD, Rank.TWO, 4, 6, 5, TWO_AND_THREE, Split.HIGH_LOW),
    SHORTDECK(Ranking.CUT_DECK, Rank.SIX, 2, 2, 5, ANY_FIVE, Split.HIGH_ONLY),
    DRAW(Ranking.STANDARD, Rank.TWO, 5, 5, 0, ANY_FIVE, Split.HIGH_ONLY),
    STUD(Ranking.STANDARD, Rank.TWO, 7, 7, 0, ANY_FIVE, Split.HIGH_ONLY),
    ITALIAN(Ranking.ITALIAN, null, 5, 5, 0, ANY_FIVE, Split.HIGH_ONLY);

    private enum Split {
        HIGH_ONLY,
        HIGH_LOW
    }

    private final Ranking ranking;
    private final @Nullable Rank lowest;
    private final int minCards;
    private final int maxCards;
    private final int boardCards;
    private final Selection selection;
    private final Split split;

    Variant(
            Ranking ranking,
            @Nullable Rank lowest,
            int minCards,
            int maxCards,
            int boardCards,
            Selection selection,
            Split split) {
        this.ranking = ranking;
        this.lowest = lowest;
        this.minCards = minCards;
        this.maxCards = maxCards;
        this.boardCards = boardCards;
        this.selection = selection;
        this.split = split;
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

    public int boardCards() {
        return boardCards;
    }

    public boolean hasBoard() {
        return boardCards > 0;
    }

    public Selection selection() {
        return selection;
    }

    public boolean hasLow() {
        return split == Split.HIGH_LOW;
    }
}
