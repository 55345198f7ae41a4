package dev.arbitro.game.poker.ledger.tournament;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.tournament.format.TournamentWords;

/** This package's wording and words. */
final class FieldWords {

    static final Bundle WORDS = TournamentWords.WORDS.extendedBy(FieldWords.class);

    static final Vocabulary VOCABULARY = Vocabulary.load(
            FieldWords.class,
            id -> Ids.find(Option.class, id)
                    .<Meaning>map(option -> option)
                    .or(() -> Ids.find(FieldVerb.class, id))
                    .orElseThrow());

    /** The words of a {@code start}, besides {@link FieldVerb#BLINDS}. */
    enum Option implements Meaning {
        POKER,
        BUYIN,
        STACK,
        HOURS,
        PAYOUTS,
        LOCKED,
        /** Never taken, so that the name after it is not offered as one more who is out. */
        BY
    }

    private FieldWords() {}
}
