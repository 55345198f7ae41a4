package dev.arbitro.game.poker.ledger.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.group.NetsParts;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** A {@code /ledger} text, grouped. */
public sealed interface LedgerParts {

    /** A text that needs no books to be understood. */
    record Whole(LedgerOrder order) implements LedgerParts {}

    /** A question, a denial, or a statement of the blinds. It records nothing, and so it may have any words. */
    record Remark(Mood mood, List<Term> terms) implements LedgerParts {}

    /** {@code debts}, {@code debts Anna}, or a question about them. */
    record Debtors(List<Term> named, boolean isQuestion) implements LedgerParts {}

    /** {@code undo} or {@code cancel}, and the words that say what. */
    record TakeBack(Verb verb, List<Term> words) implements LedgerParts {}

    /** {@code result Anna +20 Bruno -20}, or whatever else {@code /settle} takes, with a day. */
    record Result(NetsParts nets, Optional<LocalDate> day, boolean isAgain) implements LedgerParts {}

    /** "Carla bought pizza for 30" may be an expense. The rest of it is read once that is answered. */
    record Purchase(Word verb) implements LedgerParts {}

    /**
     * Money that one player paid for others, or to another.
     *
     * @param terms the whole line
     * @param others those who share it, or who got it
     */
    record Outlay(
            Kind kind,
            Term verb,
            List<Term> terms,
            List<Term> payers,
            List<Term> others,
            List<Term> excepted,
            List<Figure> figures,
            List<Term> label)
            implements LedgerParts {

        public enum Kind {
            EXPENSE,
            LOAN,
            PAYMENT
        }
    }

    /**
     * Buy-ins and cash-outs, and beside them or alone, who holds the cash and what the chips are worth.
     *
     * @param terms the whole line
     * @param payees to whom the cash of a buy-in was handed
     * @param readsTotals whether "in for 50" is all that a player has put in, and not what they add
     */
    record Movements(
            List<Term> terms,
            List<Clause> clauses,
            List<Term> banks,
            List<Term> payees,
            List<Stack> stacks,
            boolean locks,
            boolean readsTotals)
            implements LedgerParts {

        /**
         * The chips of {@code 20 chips:2000}, "20 for 2000 chips" or "2000 chips for 20".
         *
         * @param price the amount beside them
         */
        public record Stack(Word word, long chips, Optional<Amount> price, boolean isOption) {}

        public boolean isHouseAlone() {
            return clauses.isEmpty() && !(banks.isEmpty() && stacks.isEmpty());
        }
    }
}
