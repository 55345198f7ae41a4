package dev.arbitro.core.parsing;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Remembers what was found at each position of one text. A grammar looks ahead, and so asks the same thing often. */
public final class PositionCache<T> {
    private final @Nullable Object[] found;
    private final IntFunction<T> finder;

    public PositionCache(int textLength, IntFunction<T> finder) {
        this.found = new Object[textLength];
        this.finder = finder;
    }

    public T at(int position) {
        if (position >= found.length) {
            return finder.apply(position);
        }
        @SuppressWarnings("unchecked") // Only the finder's answers are stored.
        T known = (T) found[position];
        if (known == null) {
            known = finder.apply(position);
            found[position] = known;
        }
        return known;
    }
}
