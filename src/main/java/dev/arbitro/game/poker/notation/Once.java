package dev.arbitro.game.poker.notation;

import dev.arbitro.core.Options;
import dev.arbitro.core.input.Word;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An option that may be typed again only with the same value. */
final class Once<T> {
    private final Function<Word, T> reader;
    private @Nullable Word word;
    private @Nullable T value;

    /** The reader takes what follows the colon, and may refuse it. */
    Once(Function<Word, T> reader) {
        this.reader = reader;
    }

    void take(Word typed) {
        Word earlier = word;
        if (earlier == null) {
            word = typed;
            value = reader.apply(typed.value());
        } else if (!reader.apply(typed.value()).equals(value)) {
            throw Options.contradiction(earlier, typed).raised();
        }
    }

    /** The word as first typed, even if its value was refused. */
    Optional<Word> word() {
        return Optional.ofNullable(word);
    }

    Optional<T> value() {
        return Optional.ofNullable(value);
    }
}
