package dev.arbitro.game.poker.rules;

import java.util.List;
import java.util.Optional;

/** Judges five cards for low: the lower they are as a high hand, the greater their strength. */
public final class Lows {
    private Lows() {}

    static Hand aceToFive(List<Card> five) {
        List<Card> cards = Groups.largestFirst(five, Groups.Ace.LOW);
        return low(Groups.category(cards), cards, Groups.Ace.LOW);
    }

    static Optional<Hand> eightOrBetter(List<Card> five) {
        return ranksUpToEight(five) == Hand.SIZE ? Optional.of(aceToFive(five)) : Optional.empty();
    }

    static Hand deuceToSeven(List<Card> five) {
        Hand high = Evaluator.STANDARD.judge(five);
        if (!high.acePlaysLow()) {
            return low(high.category(), high.cards(), Groups.Ace.HIGH);
        }
        Category withoutStraight = high.category() == Category.STRAIGHT ? Category.HIGH_CARD : Category.FLUSH;
        return low(withoutStraight, Groups.largestFirst(five, Groups.Ace.HIGH), Groups.Ace.HIGH);
    }

    /** How many different ranks these cards offer to an eight-or-better low. */
    public static int ranksUpToEight(List<Card> cards) {
        int ranks = 0;
        for (Card card : cards) {
            if (card.rank().lowValue() <= Rank.EIGHT.value()) {
                ranks |= 1 << card.rank().lowValue();
            }
        }
        return Integer.bitCount(ranks);
    }

    private static Hand low(Category category, List<Card> sorted, Groups.Ace ace) {
        return new Hand(category, sorted, -Groups.height(category.number(), sorted, ace));
    }
}
