package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.ScalaReale;
import java.util.Optional;

/** Hands as they are announced at a table with this ranking, for a share of the pot that goes by this order. */
public record HandNames(Ranking ranking, HandOrder order) {
    /** For high hands. */
    public HandNames(Ranking ranking) {
        this(ranking, HandOrder.HIGH);
    }

    /** For the game's first share. */
    public static HandNames in(PokerRules rules) {
        return new HandNames(rules.ranking(), rules.variant().order());
    }

    /** "full house", "seven-six low" */
    public Text category(Hand hand) {
        return withRanks("category.", hand);
    }

    /** "full house, kings over sevens" */
    public Text name(Hand hand) {
        return withRanks("name.", hand);
    }

    /** "a full house, kings over sevens" */
    public Text inSentence(Hand hand) {
        return withRanks("a.", hand);
    }

    /** "a full house" */
    public Text kind(Hand hand) {
        return WORDS.say("kind." + (scala(hand).isPresent() ? "scala-reale" : id(hand)));
    }

    /** "seven-six": a low goes by its two highest cards. */
    public static Text topCards(Hand low) {
        return Text.join(
                "-",
                low.played().stream()
                        .limit(2)
                        .map(card -> RankForm.ONE.of(card.rank()))
                        .toList());
    }

    private Text withRanks(String prefix, Hand hand) {
        if (isUnpairedLow(hand)) {
            return WORDS.say(prefix + id(hand), topCards(hand));
        }
        Rank first = hand.rank(0);
        // The fourth card lies in the second group of two pair and of a full house alike.
        return WORDS.say(
                prefix + id(hand),
                RankForm.ONE.of(first),
                RankForm.MANY.of(first),
                RankForm.OF_MANY.of(first),
                RankForm.UP_TO.of(first),
                RankForm.MANY.of(hand.rank(3)),
                RankForm.OVER.of(hand.rank(3)));
    }

    private String id(Hand hand) {
        if (isUnpairedLow(hand)) {
            return order == HandOrder.BADUGI ? "badugi." + hand.cards().size() : "low";
        }
        return scala(hand).map(Ids::of).orElse(Ids.of(hand.category()));
    }

    private boolean isUnpairedLow(Hand hand) {
        return order != HandOrder.HIGH && hand.category() == Category.HIGH_CARD;
    }

    private Optional<ScalaReale> scala(Hand hand) {
        return ranking == Ranking.ITALIAN ? ScalaReale.of(hand) : Optional.empty();
    }
}
