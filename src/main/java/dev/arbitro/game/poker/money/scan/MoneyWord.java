package dev.arbitro.game.poker.money.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import java.util.Set;

/** What a word means in a text about money. The words are in {@code words_en.txt} and {@code words_it.txt}. */
public enum MoneyWord implements Meaning {
    IN,
    /** A further buy-in, which needs no amount. */
    REBUY,
    OUT,
    /** A cash-out of 0. */
    BUST,
    WON,
    LOST,
    EVEN,
    /** An amount of 0. */
    NOTHING,
    HALF,
    ONCE,
    TWICE,
    /** Before an amount, or before a time of day. */
    AT,
    /** Beside a verb: the table's usual buy-in, as in "mezza posta". */
    STAKE,
    MORE,

    TOTAL,
    /** The unit of an amount. Only a ledger has words for this and the next seven. */
    CHIPS,
    MONEY,
    /** "60 in chips" may be their count, or their worth. */
    IN_CHIPS,
    PAID,
    INSTEAD,
    /** The amount is what a player holds, as in "has 20 left". */
    REMAINS,
    /** It fits a buy-in as well as a cash-out, and is neither: "takes 50", "the usual". */
    NEUTRAL,
    /** Only in a night's first entry does "all in" mean that they all buy in. */
    ALL_IN,
    /** "She", "the same amount": it adds nothing where the line has had just one player. */
    REFERS_BACK,

    OTHERS,
    SPREAD,

    /** No grammar takes it, and no repair drops it: without it, a time or a count of chips would pass for money. */
    UNREAD,
    /** The same, for a word that makes a line no plain statement. It is not even a label. */
    HEDGE;

    public static final Vocabulary VOCABULARY = Vocabulary.load(MoneyWord.class);

    public static final Set<MoneyWord> INWARD = Set.of(IN, REBUY);
    public static final Set<MoneyWord> OUTWARD = Set.of(OUT, BUST);
    public static final Set<MoneyWord> RESULTS = Set.of(WON, LOST, EVEN);

    public static boolean isVerb(Term term) {
        return isAny(term, INWARD) || isAny(term, OUTWARD) || isAny(term, RESULTS);
    }

    public static boolean isAny(Term term, Set<MoneyWord> words) {
        return term.meanings().stream().anyMatch(words::contains);
    }
}
