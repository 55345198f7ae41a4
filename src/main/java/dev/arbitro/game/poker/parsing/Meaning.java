package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Variant;

/** What a word of a poker command means. The words themselves are in {@code words_*.txt}. */
sealed interface Meaning permits Keyword, Meaning.GameName {
    record GameName(Variant variant) implements Meaning {}

    static Meaning parse(String name) {
        return name.startsWith("game:")
                ? new GameName(Ids.find(Variant.class, name.substring("game:".length()))
                        .orElseThrow())
                : Ids.find(Keyword.class, name).orElseThrow();
    }
}
