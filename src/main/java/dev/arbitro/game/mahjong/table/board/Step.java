package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Where some taps lead. */
public sealed interface Step {
    /** Another question. */
    record Menu(Text question, List<List<Choice>> rows) implements Step {}

    /** An entry. */
    record Enter(ReadPlay play) implements Step {}

    /** A verb that is not a play: {@code show}, {@code history}, {@code undo} or {@code cancel}. */
    record Run(Verb verb) implements Step {}

    /** One button. Buttons outlive releases, so a key must never change its meaning. */
    record Choice(char key, Text label, Supplier<Step> next) {}

    /** Empty if the path holds a choice that is not offered. */
    default Optional<Step> follow(String path) {
        if (path.isEmpty()) {
            return Optional.of(this);
        }
        return this instanceof Menu menu
                ? menu.rows().stream()
                        .flatMap(List::stream)
                        .filter(choice -> choice.key() == path.charAt(0))
                        .findAny()
                        .flatMap(choice -> choice.next().get().follow(path.substring(1)))
                : Optional.empty();
    }
}
