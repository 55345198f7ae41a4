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
    /** Beside "more": it also confirms a result that the chat has already. */
    AGAIN,
    TOTAL,
    /** The unit of an amount. Only a ledger has words for this and the next four. */
    CHIPS,
    MONEY,
    PAID,
    INSTEAD,
    BANK,
    /** "60 in chips" may be their count, or their worth. */
    IN_CHIPS,
    /** Beside a verb: after an amount it is no verb, as in "has 20 left". */
    REMAINS,
    /** Beside a verb: what is bought may be no chips at all. */
    BUYS,
    /** Beside a verb: "in for 50" may be what is added, or the total. */
    SO_FAR,
    /** Beside a verb: it is in the first person, as "esco" is. */
    SPEAKER,
    /** Beside a verb: it is said only of a ledger, so its line needs no command. */
    TELLTALE,
    /** "She", "the same amount": it adds nothing where the line has had just one player. */
    REFERS_BACK,
    /** As in "undo his last rebuy". */
    LATEST,
    /** As in "no, Tom's was 30". */
    WAS,
    OTHERS,
    SPREAD,
    LOCKED,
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
