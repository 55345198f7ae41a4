package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Badugi;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.Optional;

/** The rules of the low games that a player is likeliest to doubt. */
public final class LowRules {
    private LowRules() {}

    /** The one that makes this hand other than it would be for high, if there is one. */
    public static Optional<Text> shownBy(Hand low, HandOrder order) {
        if (order == HandOrder.HIGH || order == HandOrder.BADUGI) {
            return Optional.empty();
        }
        Hand high = Evaluator.STANDARD.judge(low.played());
        if (order != HandOrder.DEUCE_TO_SEVEN) {
            return high.category() == low.category() ? Optional.empty() : Optional.of(WORDS.say("rule.no-straights"));
        }
        if (high.acePlaysLow()) {
            return Optional.of(WORDS.say("rule.no-wheel"));
        }
        return low.rank(0) == Rank.ACE ? Optional.of(WORDS.say("rule.ace-high")) : Optional.empty();
    }

    /** "7♥ has the suit of 3♥", for the cards that a badugi hand leaves out. There must be one at least. */
    public static Text clashes(Hand badugi, List<Card> held) {
        return Text.and(
                badugi.leftOut(held).stream().map(card -> clash(card, badugi)).toList());
    }

    private static Text clash(Card card, Hand badugi) {
        Card other = Badugi.clashOf(card, badugi.cards()).orElseThrow();
        return WORDS.say(
                other.rank() == card.rank() ? "clash.rank" : "clash.suit", CardNames.of(card), CardNames.of(other));
    }
}
