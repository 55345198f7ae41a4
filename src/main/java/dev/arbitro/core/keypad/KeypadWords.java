package dev.arbitro.core.keypad;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Bundle;
import java.util.List;

/** The wording of this package. */
final class KeypadWords {
    static final Bundle WORDS = Bundle.CORE.extendedBy(KeypadWords.class);

    static final Usage USAGE = Usage.of("pick", "what", WORDS, List.of("riichi", "showdown"), Usage.Trait.WORKS_BARE);

    private KeypadWords() {}
}
