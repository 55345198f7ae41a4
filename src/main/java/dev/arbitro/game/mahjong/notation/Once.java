package dev.arbitro.game.mahjong.notation;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Options;
import dev.arbitro.core.input.Word;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An option that may be repeated, but not with another value. */
final class Once<T> {
    private @Nullable T value;
    private @Nullable Word word;

    void set(T newValue, Word newWord) {
        if (word != null && !newValue.equals(value)) {
            throw Options.contradiction(word, newWord).raised();
        }
        value = newValue;
        word = newWord;
    }

    Optional<T> get() {
        return Optional.ofNullable(value);
    }

    /** The word that gave the value, which must be there. */
    Word word() {
        return requireNonNull(word);
    }
}
