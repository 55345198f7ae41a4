package dev.arbitro.game.poker.money.group;

import static dev.arbitro.game.poker.money.group.NameEvidence.fits;
import static dev.arbitro.game.poker.money.group.NameEvidence.isBare;
import static dev.arbitro.game.poker.money.group.NameEvidence.isSure;
import static dev.arbitro.game.poker.money.group.PhrasesSoFar.isBreak;

import dev.arbitro.core.Fix;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;

/** Takes whom a clause is about: names, "me" or "everyone". */
final class Subjects {

    private final Terms terms;
    private final Dialect dialect;

    private final PhrasesSoFar found;

    private final boolean hasSureName;
    private final boolean hasOneBareWord;

    Subjects(Terms terms, Dialect dialect, PhrasesSoFar found) {
        this.terms = terms;
        this.dialect = dialect;
        this.found = found;
        List<Term> all = terms.rest();
        this.hasSureName = all.stream().anyMatch(term -> isSure(term) || isPronoun(term));
        this.hasOneBareWord = all.stream().filter(NameEvidence::isBare).count() == 1;
    }

    /** Whether it took something. */
    boolean take() {
        Term term = terms.peek();
        if (dialect.isLedger() && new Exclamation(terms).mayComeNext()) {
            throw new Exclamation(terms).question().toException();
        } else if (isPlayer(term)) {
            found.add(Term.of(terms.take().word(), term.as(Name.class).orElseThrow()));
        } else if (term.is(Common.EVERYONE) && found.namesJustRead() > 1 && !found.isRepeatedBy(terms, 1)) {
            // "Anna, Bob and Carla all buy in"
            found.add(Term.of(terms.take().word(), Common.EACH));
        } else if (term.is(MoneyWord.ALL_IN) && dialect == Dialect.OPENING) {
            found.add(new Term(terms.take().word(), List.of(MoneyWord.IN, Common.EACH)));
        } else if (term.isKey()
                && isSure(terms.peek(1))
                && term.is(Common.EVERYONE)
                && found.has(MoneyWord::isVerb)
                && Figure.isAt(terms, 2)) {
            // "cashing out everyone: Anna 60, Bob 40" then names them.
            terms.take();
        } else if (term.isKey() && isSure(terms.peek(1)) && isSure(term) && term.position() == 0) {
            // A heading goes with its colon, which would else join the command's name.
            throw Options.unknown(terms.take().word())
                    .withRepair(() -> Fix.of(terms.input().text().substring(term.end() + 1)))
                    .toException();
        } else if (linksNames(term)) {
            throw Options.unknown(terms.take().word()).toException();
        } else if (!isPronoun(term)) {
            return new Exceptions(terms, found).take();
        } else if (term.is(Common.ME)) {
            found.add(Term.of(terms.take().word(), Common.ME));
        } else {
            found.add(Term.of(terms.take().word(), new Crowd(List.of(), term.is(MoneyWord.OTHERS))));
        }
        return true;
    }

    /** Where a player may be new, a word that is left and has something after it is asked about. */
    void doubtTheRest() {
        if (dialect.isLedger() && !found.has(phrase -> phrase.is(MoneyWord.IN))) {
            return;
        }
        terms.each(() -> {
            Term word = terms.peek();
            boolean isTrailing = found.all().isEmpty()
                    || (found.last().end() <= word.position() && found.last().is(Figure.class));
            if (isBare(word) && !isTrailing && !isSure(terms.peek(1))) {
                terms.askUnless(Name.Slot.DUE);
            }
        });
    }

    /** In "Mike stakes Tom's rebuy" the unknown word is the verb, and without it both would rebuy. */
    private boolean linksNames(Term term) {
        return dialect == Dialect.LEDGER
                && isBare(term)
                && !fits(term, Name.Slot.OPENING_LIST)
                && found.all().size() == 1
                && found.hasJustOneName()
                && isSure(terms.peek(1));
    }

    private boolean isPronoun(Term term) {
        return dialect.isLedger() && (term.is(Common.ME) || term.is(Common.EVERYONE) || term.is(MoneyWord.OTHERS));
    }

    private boolean isPlayer(Term term) {
        if (isSure(term)) {
            // The word that heads a list, as in "players: Anna Bob", is none of them.
            return !term.isKey() || fits(term, Name.Slot.SEATED) || !isSure(terms.peek(1));
        }
        if (isBare(term)) {
            return (fits(term, Name.Slot.REQUIRED) && isRequired())
                    || (fits(term, Name.Slot.OPENING_LIST) && isInOpeningList());
        }
        if (term.position() > 0
                && !term.isKey()
                && !MoneyWord.isVerb(term)
                && (term.is(MoneyWord.NEUTRAL) || term.is(MoneyWord.REMAINS))) {
            // A line reads as well without such a word, so Secondo would be lost from it.
            return fits(term, Name.Slot.DUE);
        }
        boolean isKeyword = term.meanings().stream().anyMatch(Enum.class::isInstance);
        // Otto, May and Vince are players only where the line cannot be read with a number, a date or a verb.
        return fits(term, Name.Slot.DUE)
                && (!isKeyword || MoneyWord.isAny(term, MoneyWord.RESULTS))
                && !terms.usually();
    }

    /** Whether an amount or a verb would have no player without the next word. */
    private boolean isRequired() {
        boolean isFirst = !found.has(PhrasesSoFar::isSubject);
        List<Term> parts =
                found.all().stream().filter(phrase -> !isBreak(phrase)).toList();
        boolean followsFigure = !parts.isEmpty() && parts.get(parts.size() - 1).is(Figure.class);
        if (Figure.isAt(terms, 1) && (isFirst || followsFigure)) {
            return true;
        }
        Term next = terms.peek(1);
        // In "anna 20 then out 50", the cash-out is still Anna's.
        boolean opensClause = isFirst
                ? MoneyWord.isVerb(next)
                : followsFigure && (next.is(MoneyWord.IN) || MoneyWord.isAny(next, MoneyWord.RESULTS));
        boolean amountsLead = followsFigure && parts.get(0).is(Figure.class);
        return !hasSureName && (hasOneBareWord || opensClause || amountsLead);
    }

    /** The first names of a line, if they follow its verb or are parted as a list is. */
    private boolean isInOpeningList() {
        long subjects = found.all().stream().filter(PhrasesSoFar::isSubject).count();
        return dialect != Dialect.LEDGER
                && subjects == found.namesJustRead()
                && ((dialect == Dialect.OPENING && found.has(MoneyWord::isVerb))
                        || (isBreak(terms.peek(1)) && terms.peek(2).is(Name.class))
                        || (subjects > 0 && isBreak(found.last())));
    }
}
