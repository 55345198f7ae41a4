package dev.arbitro.game.poker.ledger.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;

/** The words of results, expenses and debts. Amid buy-ins they mean nothing: "tops up to 50" is not 50 more. */
public enum AsideWord implements Meaning {
    RESULT,
    EXPENSE,
    LENT,
    BORROWED,
    DEBTS,
    /** It is only ever asked about. */
    PAYS,
    FOR,
    TO,
    FROM;

    public static final Vocabulary VOCABULARY = Vocabulary.load(
            AsideWord.class,
            name -> Ids.find(AsideWord.class, name).<Meaning>map(word -> word).orElseThrow());

    @Override
    public boolean isIdle() {
        return this == FOR || this == TO;
    }
}
