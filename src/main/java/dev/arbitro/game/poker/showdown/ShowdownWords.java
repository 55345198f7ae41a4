package dev.arbitro.game.poker.showdown;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.game.poker.wording.RankForm;

/** The wording of this package. */
final class ShowdownWords {
    static final Bundle WORDS = PokerWords.WORDS.extendedBy(ShowdownWords.class);

    private ShowdownWords() {}

    static Text against(RankForm form, int place, Hand one, Hand other) {
        return WORDS.say("why.against", form.of(one.rank(place)), form.of(other.rank(place)));
    }
}
