package dev.arbitro.game.poker.notation;

import dev.arbitro.core.Ids;
import dev.arbitro.core.input.Word;
import java.util.List;
import java.util.Optional;

/** The words that take a value after a colon, and so are never a player's name. */
enum Option {
    BOARD,
    GAME,
    LOWEST,
    DEAD,
    POT;

    static Optional<Option> of(Word word) {
        if (!word.hasColon()) {
            return Optional.empty();
        }
        return word.key().equals("tavolo") ? Optional.of(BOARD) : Ids.find(Option.class, word.key());
    }

    static List<String> prefixes(List<Option> options) {
        return options.stream().map(Option::prefix).toList();
    }

    /** As it is typed: {@code board:}. */
    String prefix() {
        return Ids.of(this) + ":";
    }
}
