package dev.arbitro.game.imports;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.List;

/** The wording of {@code /import}. */
final class ImportWords {
    static final Bundle WORDS = Bundle.of(ImportWords.class, "messages");

    private static final int MAX_LISTED = 8;

    private ImportWords() {}

    /** The first few, and how many more there are. */
    static Text some(List<? extends Text> items) {
        return items.size() <= MAX_LISTED + 1
                ? Text.join(", ", items)
                : WORDS.say("list.more", Text.join(", ", items.subList(0, MAX_LISTED)), items.size() - MAX_LISTED);
    }
}
