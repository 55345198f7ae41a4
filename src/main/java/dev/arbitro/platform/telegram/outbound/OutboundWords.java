package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class OutboundWords {

    static final Bundle WORDS = Bundle.of(OutboundWords.class, "messages");

    private OutboundWords() {}
}
