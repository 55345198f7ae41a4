package dev.arbitro.game.poker.ledger.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.Optional;

/** The words that only a ledger has. Several stand beside a verb, and say more of it. */
public enum LedgerWord implements Meaning {
    BANK,
    BLINDS,
    LOCKED,
    /** It confirms a result that the chat has already. */
    AGAIN,
    /** What is bought may be no chips at all. */
    BUYS,
    /** "In for 50" may be what is added, or the total. */
    SO_FAR,
    /** The cash-out is of all that is on the table. */
    REST,
    /** "Is back for 20" adds, and "takes 20 back" does not. */
    BACK,
    /** The loss may be a debt to another player. */
    OWES,
    /** The verb is in the first person, as "esco" is. */
    SPEAKER,
    /** The verb is said only of a ledger, so its line needs no command. */
    TELLTALE,
    /** The amount is a count of a player's stack: "recount, Tom had 250". */
    COUNTED,
    /** The line is about an earlier entry: "Tom's rebuy was 30". */
    WAS,
    /** As in "undo his last rebuy". */
    LATEST;

    static final Vocabulary VOCABULARY = Vocabulary.load(
            LedgerWord.class,
            name -> Ids.find(LedgerWord.class, name)
                    .<Meaning>map(word -> word)
                    .or(() -> Ids.find(EntryWord.class, name))
                    .or(() -> Ids.find(MoneyWord.class, name))
                    .orElseThrow());

    /** The subcommand that a word is. */
    public static Optional<Verb> verbOf(Term term) {
        if (term.is(MoneyWord.OUT) || term.is(MoneyWord.REBUY) || term.is(MoneyWord.IN)) {
            return Optional.of(term.is(MoneyWord.OUT) ? Verb.CASHOUT : term.is(MoneyWord.IN) ? Verb.BUYIN : Verb.REBUY);
        }
        return term.meanings().stream()
                .filter(Enum.class::isInstance)
                .flatMap(word -> Ids.find(Verb.class, Ids.of((Enum<?>) word)).stream())
                .findFirst();
    }
}
