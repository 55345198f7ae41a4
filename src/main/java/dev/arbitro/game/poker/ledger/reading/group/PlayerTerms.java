package dev.arbitro.game.poker.ledger.reading.group;

import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;

/** Which terms may stand for a player, amid words that may be labels. */
public final class PlayerTerms {
    private PlayerTerms() {}

    /** A known name, one in quotes, a mention or "me". Any other word may be a label. */
    public static boolean isPlayer(Term term) {
        return term.is(Common.ME)
                || term.as(Name.class)
                        .filter(name -> name.isKnown()
                                || (name.evidence().contains(Name.Evidence.MARKED)
                                        && !Character.isLetter(
                                                term.word().text().charAt(0))))
                        .isPresent();
    }

    public static boolean mayBeNew(Term term) {
        return term.meanings().size() == 1
                && term.is(Name.class)
                && Character.isUpperCase(term.word().text().charAt(0));
    }
}
