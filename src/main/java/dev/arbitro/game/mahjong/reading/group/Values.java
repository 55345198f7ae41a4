package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;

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

    /** Refuses the value after a key. An unknown word after the key is the earlier fault, since it may be a slip for the value. */
    static RefusalException notAmong(Terms terms, Term key, String name, List<String> allowed) {
        Word wrong = takeWrong(terms, key);
        return Options.notAmong(name, wrong, allowed)
                .at(wrong.isEmpty() && terms.peek().isUnknown() ? terms.peek().end() : wrong.position())
                .toException();
    }
}
