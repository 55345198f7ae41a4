package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * Where some taps lead.
 *
 * @param <E> what the command needs to make an entry
 */
public sealed interface Step<E> {

    /** The keys of numbered choices. */
    String KEYS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    static char keyOf(int index) {
        return KEYS.charAt(index);
    }

    /**
     * Another question.
     *
     * @param gathered for a pad, whose keys add up as digits do: how many it has had
     */
    record Menu<E>(Text question, List<List<Choice<E>>> rows, OptionalInt gathered) implements Step<E> {

        public Menu(Text question, List<List<Choice<E>>> rows) {
            this(question, rows, OptionalInt.empty());
        }

        /** Without the tasks, which make no sense in the middle of a mend. */
        Menu<E> entriesOnly() {
            return new Menu<>(
                    question,
                    rows.stream()
                            .map(row -> row.stream()
                                    .filter(choice -> !(choice.next().get() instanceof Run))
                                    .toList())
                            .toList(),
                    gathered);
        }
    }

    record Enter<E>(E entry) implements Step<E> {}

    record Run<E>(Task task) implements Step<E> {}

    /** What every kind of game does alike. */
    enum Task {
        HISTORY,
        UNDO,
        CANCEL
    }

    /** One button. Buttons outlive releases, so a key must never change its meaning. */
    record Choice<E>(char key, Text label, Supplier<Step<E>> next) {}

    /** Empty if the path holds a choice that is not offered. */
    default Optional<Step<E>> follow(String path) {
        if (path.isEmpty()) {
            return Optional.of(this);
        }
        return this instanceof Menu<E> menu
                ? menu.rows().stream()
                        .flatMap(List::stream)
                        .filter(choice -> choice.key() == path.charAt(0))
                        .findAny()
                        .flatMap(choice -> choice.next().get().follow(path.substring(1)))
                : Optional.empty();
    }
}
