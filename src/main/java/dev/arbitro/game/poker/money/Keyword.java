package dev.arbitro.game.poker.money;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.text.Ids;
import java.util.Optional;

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
    /** Those words of {@link #IN} that need no amount. No command scans for this or the next two. */
    REBUY,
    /** Those words of {@link #NOTHING} that say that a player has lost all. */
    BUST,
    /** Those words of {@link #IN} and {@link #OUT} that are said only about a ledger. */
    LEDGER,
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
        return respelling(word).isPresent();
    }

    public Optional<String> respelling(Word word) {
        return VOCABULARY.nearest(word.lower(), this::equals);
    }

    /** Whether one of its words stands anywhere in the text. */
    public boolean occursIn(Input input) {
        Vocabulary.Lookup<Keyword> words = VOCABULARY.in(new Tokenizer(input));
        return input.words().stream().anyMatch(word -> words.endOf(this, word.position()) > word.position());
    }

    public boolean isSpelled(Word word) {
        return VOCABULARY.meaningsOf(word.text()).contains(this);
    }
}
