package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Rank;

/** The ways that a rank is said. Italian fuses them with their prepositions, so the bundles list each one. */
enum RankForm {
    /** "ace", "asso" */
    ONE,
    /** "aces", "assi" */
    MANY,
    /** "of aces", "d'assi" */
    OF_MANY,
    /** "ace high", "all'asso" */
    UP_TO;

    Text of(Rank rank) {
        return language -> WORDS.lines("rank." + Ids.of(rank)).get(ordinal()).spans(language);
    }
}
