package dev.arbitro.game.poker.ledger;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.Verbs;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.ledger.board.BoardWords;
import dev.arbitro.game.poker.ledger.log.Verb;

/** The wording of this package. */
final class LedgerWords {

    static final Bundle WORDS = BoardWords.WORDS.extendedBy(LedgerWords.class);
    static final Verbs<Verb> VERBS = new Verbs<>(Verb.class, WORDS);

    private LedgerWords() {}

    static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
