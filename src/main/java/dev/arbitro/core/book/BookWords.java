package dev.arbitro.core.book;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class BookWords {

    static final Bundle WORDS = Bundle.CORE.extendedBy(BookWords.class);

    private BookWords() {}
}
