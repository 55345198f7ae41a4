package dev.arbitro.game.poker.money;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.text.Ids;
/** What a word means in a text about money. The words are in {@code words_en.txt} and {@code words_it.txt}. */
public enum Keyword {
    IN,
    OUT,
    WON,
    LOST,
    SPREAD,
    PRIZES,
    LOCKED,
    EVERYONE,
    ME,
    EACH,
    AND,
    FILLER,
    /** A word for an amount of 0. */
    NOTHING,
    EURO("€"),
    DOLLAR("$"),
    POUND("£"),
    YEN("¥");

    static final Vocabulary<Keyword> VOCABULARY =
            Vocabulary.load(Keyword.class, id -> Ids.find(Keyword.class, id).orElseThrow());

    private final String currency;

    Keyword() {
        this("");
    }

    Keyword(String currency) {
        this.currency = currency;
    }

    /** Its sign, or empty if it is no currency. */
    String currency() {
        return currency;
    }

    /** Whether every command reads it. */
    boolean isCommon() {
        return this == EACH || this == AND || this == FILLER || this == NOTHING || !currency.isEmpty();
    }

    /** Whether the word is a typo of one of its own. */
    public boolean isNear(Word word) {
        return VOCABULARY.nearest(word.lower(), this::equals).isPresent();
    }

    public boolean isSpelled(Word word) {
        return VOCABULARY.meaningsOf(word.text()).contains(this);
    }
}
