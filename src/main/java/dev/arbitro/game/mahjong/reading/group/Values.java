package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Term;

/** Finds what was typed after a word that needs a value, when it is none that the word takes. */
public final class Values {
    private Values() {}

    /** Takes all that touches the key's colon. It is empty if there is no colon. */
    public static Word takeWrong(Terms terms, Term key) {
        Term first = terms.peek();
        if (!key.isKey() || !terms.hasNext()) {
            return new Word(key.word().source(), key.end(), key.end());
        }
        do {
            terms.take();
        } while (terms.hasNext() && terms.previous().touches(terms.peek()));
        return terms.since(first);
    }

    /** An unknown word after the key is the earlier fault, since it may be a slip for the value. */
    static int positionOfFault(Terms terms, Word wrong) {
        return wrong.isEmpty() && terms.peek().isUnknown() ? terms.peek().end() : wrong.position();
    }
}
