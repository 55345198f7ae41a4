package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.ScalaReale;
import java.util.Optional;

/** Hands as they are announced at a table with this ranking. */
public record HandNames(Ranking ranking) {
    /** "full house" */
    public Text category(Hand hand) {
        return WORDS.say("category." + id(hand));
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

    private Text withRanks(String prefix, Hand hand) {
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
        return scala(hand).map(Ids::of).orElse(Ids.of(hand.category()));
    }

    private Optional<ScalaReale> scala(Hand hand) {
        return ranking == Ranking.ITALIAN ? ScalaReale.of(hand) : Optional.empty();
    }
}
