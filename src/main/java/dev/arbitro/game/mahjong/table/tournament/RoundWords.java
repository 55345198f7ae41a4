package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.tournament.format.TournamentWords;

/** This package's wording and words. */
final class RoundWords {

    static final Bundle WORDS = TournamentWords.WORDS.extendedBy(RoundWords.class);

    static final Vocabulary VOCABULARY = Vocabulary.load(
            RoundWords.class,
            id -> Ids.find(Option.class, id)
                    .<Meaning>map(option -> option)
                    .or(() -> Ids.find(RoundVerb.class, id))
                    .orElseThrow());

    /** The words of a {@code start}, besides those of a table's. */
    enum Option implements Meaning {
        ROUNDS,
        SEATING,
        FIXED,
        SWISS,
        MAHJONG
    }

    private RoundWords() {}
}
