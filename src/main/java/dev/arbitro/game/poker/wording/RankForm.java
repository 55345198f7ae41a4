package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Rank;

/** The ways that a rank is said. Italian fuses them with their prepositions, so the bundles list each one. */
public enum RankForm {
    /** "ace", "asso" */
    ONE,
    /** "aces", "assi" */
    MANY,
    /** "of aces", "d'assi" */
    OF_MANY,
    /** "ace high", "all'asso" */
    UP_TO,
    /** "over aces", "agli assi" */
    OVER;

    public Text of(Rank rank) {
        return language -> WORDS.lines("rank." + Ids.of(rank)).get(ordinal()).spans(language);
    }
}
