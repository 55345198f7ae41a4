package dev.arbitro.core.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Options;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An option that may be typed again, but only with the same value. */
public final class Once<T> {
    private @Nullable Word word;
    private @Nullable T value;

    /** Refuses a second value as a contradiction, which quotes both words. */
    public void set(T newValue, Word newWord) {
        if (word == null) {
            word = newWord;
            value = newValue;
        } else if (!newValue.equals(value)) {
            throw Options.contradiction(word, newWord).toException();
        }
    }

    /** As {@link #set}, with a reader that may refuse. The option then still counts as typed, but has no value. */
    public void read(Word newWord, Supplier<T> reader) {
        if (word == null) {
            word = newWord;
            value = reader.get();
        } else {
            set(reader.get(), newWord);
        }
    }

    public Optional<T> get() {
        return Optional.ofNullable(value);
    }

    public boolean is(T expected) {
        return expected.equals(value);
    }

    /** Its word, if it has a value of this kind. */
    public Optional<Word> wordIf(Predicate<T> kind) {
        return value != null && kind.test(value) ? word() : Optional.empty();
    }

    /** The word that first gave the option. */
    public Optional<Word> word() {
        return Optional.ofNullable(word);
    }
}
