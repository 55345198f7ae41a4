package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerScanner;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The talk beside an entry, as in "last round, Tom rebuys 5". Talk has words that the ledger knows too, so leaving out
 * only the unknown ones would not do.
 *
 * @param remarks each has a word that no entry has, and no amount, verb of money or negation
 * @param rest the line without them
 */
public record Chatter(List<Word> remarks, Input rest) {

    /** A longer line is a list, or no entry at all. */
    private static final int MAX_TERMS = 80;

    /** None unless the rest is about something in particular: "cancel, wrong button" is not about the night. */
    static Chatter in(Input input, NameFinder names) {
        List<Term> terms = names.mark(LedgerScanner.of(input).scan(input));
        if (terms.size() > MAX_TERMS) {
            return new Chatter(List.of(), input);
        }
        List<List<Term>> remarks = new ArrayList<>();
        boolean isBesideOrder = false;
        for (List<Term> clause : runs(terms, term -> term.is(Common.COMMA))) {
            List<Term> others =
                    terms.stream().filter(term -> !clause.contains(term)).toList();
            boolean hasOrder = clause.stream().noneMatch(PlayerTerms::isKnown)
                    && others.stream()
                            .filter(term -> !term.isIdle())
                            .map(term -> term.is(EntryWord.END) || term.is(EntryWord.UNDO))
                            .toList()
                            .equals(List.of(true));
            boolean isAllTalk = (hasOrder || others.stream().anyMatch(PlayerTerms::isKnown))
                    && clause.stream().noneMatch(Chatter::counts);
            boolean hasAmount = clause.stream().anyMatch(term -> term.is(Amount.class));
            isBesideOrder |= hasOrder && isAllTalk;
            (isAllTalk ? List.of(clause) : runs(clause, term -> counts(term) || qualifies(term)))
                    .stream()
                            .filter(run ->
                                    run.stream().anyMatch(term -> isUnknown(term) || (!hasAmount && isLoose(term))))
                            .forEach(remarks::add);
        }
        List<Term> kept = new ArrayList<>(terms);
        remarks.forEach(kept::removeAll);
        if (remarks.stream().allMatch(Chatter::mayBeSlip)
                || !(isBesideOrder
                        || kept.stream().anyMatch(term -> PlayerTerms.isKnown(term) || term.is(Amount.class)))) {
            remarks.clear();
        }
        List<Word> words = remarks.stream()
                .map(run -> run.get(0).word().through(run.get(run.size() - 1).word()))
                .toList();
        String rest =
                input.without(words).replaceAll("( ?[,;!]| \\.)+( |$)", ", ").replaceAll("^[ ,.:]+|[ ,]+$", "");
        return new Chatter(words, Input.of(rest));
    }

    /** Whether the line only opens like a question, as "what a hand! Tom rebuys 20" does. */
    public boolean exclaims() {
        return !Mood.asks(rest)
                && rest.text().chars().anyMatch(Character::isDigit)
                && remarks.stream()
                        .anyMatch(remark ->
                                remark.source().substring(remark.end()).matches("[,!.] .+"));
    }

    private static List<List<Term>> runs(List<Term> terms, Predicate<Term> parts) {
        List<List<Term>> runs = new ArrayList<>();
        for (int start = 0, end; start < terms.size(); start = end + 1) {
            end = start
                    + (int) terms.stream().skip(start).takeWhile(parts.negate()).count();
            runs.add(terms.subList(start, end));
        }
        return runs;
    }

    /** Whether it says that money moved or did not, or how much. */
    private static boolean counts(Term term) {
        return term.is(Amount.class)
                || MoneyWord.isAny(term, MoneyWord.INWARD)
                || MoneyWord.isAny(term, MoneyWord.OUTWARD)
                || AsideWord.isSureVerb(term)
                || Stream.<Meaning>of(
                                MoneyWord.PAID,
                                AsideWord.GAVE,
                                AsideWord.PAYS,
                                EntryWord.UNDO,
                                EntryWord.CANCEL,
                                Common.NOT,
                                Common.NOBODY,
                                Common.EXCEPT,
                                Common.ONLY)
                        .anyMatch(term::is);
    }

    /** Whether, beside an entry, it may say whose that is or change its amount. */
    private static boolean qualifies(Term term) {
        // "My" and the Italian "i" belong to the next word.
        return (PlayerTerms.mayBePlayer(term) && !term.word().text().matches("my|i"))
                || Stream.<Meaning>of(
                                Common.EVERYONE,
                                Common.EACH,
                                Common.PLUS,
                                Common.MINUS,
                                Common.TIMES,
                                MoneyWord.OTHERS,
                                MoneyWord.MORE,
                                MoneyWord.TOTAL,
                                MoneyWord.TWICE,
                                MoneyWord.HALF,
                                MoneyWord.CHIPS,
                                MoneyWord.IN_CHIPS,
                                MoneyWord.MONEY,
                                MoneyWord.INSTEAD,
                                MoneyWord.REMAINS,
                                EntryWord.GAME)
                        .anyMatch(term::is);
    }

    /** One word alone is repaired as in any command. */
    private static boolean mayBeSlip(List<Term> remark) {
        return remark.stream()
                        .filter(term -> !term.isIdle())
                        .mapToInt(term -> term.word().text().split(" ").length)
                        .sum()
                < 2;
    }

    private static boolean isLoose(Term term) {
        return !term.isIdle() && (term.is(MoneyWord.UNREAD) || term.is(MoneyWord.AT));
    }

    private static boolean isUnknown(Term term) {
        return term.meanings().stream().allMatch(meaning -> meaning instanceof Name name && !name.isKnown());
    }
}
