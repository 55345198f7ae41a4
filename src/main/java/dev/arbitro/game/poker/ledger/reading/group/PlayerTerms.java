package dev.arbitro.game.poker.ledger.reading.group;

import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;

/** Which terms may stand for a player, amid words that may be labels. */
public final class PlayerTerms {

    private PlayerTerms() {}

    public static boolean isKnown(Term term) {
        return term.as(Name.class).filter(Name::isKnown).isPresent();
    }

    /** A known name, one in quotes, a mention or "me". Any other word may be a label. */
    public static boolean isPlayer(Term term) {
        boolean isMarked = term.as(Name.class)
                .filter(name -> name.evidence().contains(Name.Evidence.MARKED))
                .isPresent();
        return term.is(Common.ME)
                || isKnown(term)
                || (isMarked && !Character.isLetter(term.word().text().charAt(0)));
    }

    /** The same, or an unknown word with a capital. */
    public static boolean mayBePlayer(Term term) {
        return isPlayer(term) || (term.meanings().size() == 1 && term.is(Name.class) && isCapitalised(term));
    }

    public static boolean isCapitalised(Term term) {
        return Character.isUpperCase(term.word().text().charAt(0));
    }
}
