package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The faults of one reading, of which the first in the text is reported. */
public final class Faults {

    private @Nullable Refusal first;

    public void add(Refusal refusal) {
        add(refusal.position(), () -> refusal);
    }

    /** It is worded only if it is the first. */
    void add(int position, Supplier<Refusal> refusal) {
        if (first == null || position < first.position()) {
            first = refusal.get();
        }
    }

    void add(ErrorCode code, int position, String key, Object... arguments) {
        add(of(code, position, key, arguments));
    }

    static Refusal of(ErrorCode code, int position, String key, Object... arguments) {
        return Refusal.of(code, position, WORDS.say(key, arguments));
    }

    public void throwFirst(UnaryOperator<Refusal> completion) {
        if (first != null) {
            throw completion.apply(first).toException();
        }
    }
}
