package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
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
        return switch (word.key()) {
            case "tavolo" -> Optional.of(BOARD);
            case "gioco" -> Optional.of(GAME);
            case "piatto" -> Optional.of(POT);
            default -> Ids.find(Option.class, word.key());
        };
    }

    static List<String> prefixes(List<Option> options) {
        return options.stream().map(Option::prefix).toList();
    }

    /** As it is typed: {@code board:}. */
    String prefix() {
        return Ids.of(this) + ":";
    }
}
