package dev.arbitro.game.mahjong.reading.scan.asking;

import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;

/** A word of a question about a hand, which its ruling answers whichever were typed. A negation does not reach past one. */
public enum Asking implements Meaning {
    ASKING;

    public static final Vocabulary VOCABULARY = Vocabulary.load(Asking.class, name -> ASKING);

    @Override
    public boolean isIdle() {
        return true;
    }

    /** Whether it is a common word that says nothing in a text about one hand. */
    public static boolean goesWithAnyHand(Term term) {
        return term.is(Common.ASKS) || term.is(Common.ME) || term.is(Common.EACH);
    }
}
