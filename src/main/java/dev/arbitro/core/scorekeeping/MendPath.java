package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.Mend;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The taps that lead from a history to a mend: an entry's number in two keys, what to do with it, and then the game's own
 * menus, as they were at that entry. Buttons outlive releases, so a key must never change its meaning.
 */
record MendPath(int number, Optional<Mend.Kind> kind, String rest) {
    /** Followed by a page's key. */
    static final char HISTORY = 'H';

    /** Followed by what {@link Newcomers} needs to tell which name was meant. */
    static final char RESPELL = 'N';

    private static final char ENTRY = 'M';
    private static final Map<Mend.Kind, String> KEYS =
            Map.of(Mend.Kind.EDIT, "e", Mend.Kind.DELETE, "d", Mend.Kind.INSERT, "i");

    static String to(int number) {
        return ENTRY + keysOf(number);
    }

    static String to(Entries.Gap gap) {
        return to(gap.number()) + KEYS.get(gap.kind());
    }

    static String toPage(int page) {
        return HISTORY + keysOf(page);
    }

    /** The page of the history that a path leads to. Going back from an entry leads to the first. */
    static Optional<Integer> pageIn(String path) {
        if (path.length() == 3 && path.charAt(0) == HISTORY) {
            return Optional.of(numberOf(path.substring(1)));
        }
        return Optional.of(1).filter(first -> path.length() == 2 && path.charAt(0) == ENTRY);
    }

    static Optional<MendPath> in(String path) {
        if (path.length() < 3 || path.charAt(0) != ENTRY) {
            return Optional.empty();
        }
        Optional<Mend.Kind> kind = Stream.of(Mend.Kind.values())
                .filter(one -> path.startsWith(Objects.requireNonNull(KEYS.get(one)), 3))
                .findAny();
        return Optional.of(
                new MendPath(numberOf(path.substring(1, 3)), kind, kind.isPresent() ? path.substring(4) : ""));
    }

    /** Two keys, which are enough for any entry's number. */
    private static String keysOf(int number) {
        return "" + Step.keyOf(number / Step.KEYS.length()) + Step.keyOf(number % Step.KEYS.length());
    }

    private static int numberOf(String keys) {
        return Step.KEYS.indexOf(keys.charAt(0)) * Step.KEYS.length() + Step.KEYS.indexOf(keys.charAt(1));
    }
}
