package dev.arbitro.game.mahjong.reading.scan.asking;

import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;

/** A word of a question about a hand, which its ruling answers whichever were typed. A negation does not reach past one. */
public enum Asking implements Meaning {
    ASKING,
    /** What follows it may be another player's, or may not have happened. */
    DOUBT;

    public static final Vocabulary VOCABULARY = Vocabulary.load(
            Asking.class,
            name -> Ids.find(HandWord.class, name)
                    .<Meaning>map(word -> word)
                    .orElseGet(() -> Ids.find(Asking.class, name).orElseThrow()));

    @Override
    public boolean isIdle() {
        return true;
    }

    /** Whether it may stand between a question's subject and what is asked. */
    public static boolean isInQuestion(Term term) {
        return term.is(Asking.class) || term.is(Common.ME) || term.is(Common.ASKS);
    }

    /** Whether it is a common word that says nothing in a text about one hand. */
    public static boolean goesWithAnyHand(Term term) {
        return term.is(Common.ASKS) || term.is(Common.ME) || term.is(Common.EACH);
    }
}
