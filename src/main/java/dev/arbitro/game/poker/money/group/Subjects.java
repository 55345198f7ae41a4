package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.Names;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;

/** Takes whom a clause is about: names, "me", or "everyone" with its exceptions. */
final class Subjects {

    private final Terms terms;
    private final Dialect dialect;

    /** The line's phrases so far. */
    private final List<Term> found;

    private final boolean hasSureName;
    private final boolean hasOneBareWord;

    Subjects(Terms terms, Dialect dialect, List<Term> found) {
        this.terms = terms;
        this.dialect = dialect;
        this.found = found;
        List<Term> all = terms.rest();
        this.hasSureName = all.stream().anyMatch(term -> isSure(term) || isPronoun(term));
        this.hasOneBareWord = all.stream().filter(Subjects::isBare).count() == 1;
    }

    static boolean isSubject(Term phrase) {
        return phrase.is(Name.class) || phrase.is(Common.ME) || phrase.is(Crowd.class);
    }

    static boolean isBreak(Term term) {
        return term.is(Common.COMMA) || term.is(Common.AND);
    }

    /** Whether it took something. */
    boolean take() {
        Term term = terms.peek();
        if (mayBeExclamation(term)) {
            throw askAbout(terms.take().word()).toException();
        } else if (isPlayer(term)) {
            found.add(Term.of(terms.take().word(), term.as(Name.class).orElseThrow()));
        } else if (term.is(Common.EVERYONE) && namesJustRead() > 1 && !repeatsRole(1)) {
            // "Anna, Bob and Carla all buy in"
            found.add(Term.of(terms.take().word(), Common.EACH));
        } else if (!isPronoun(term)) {
            return (term.is(Common.EXCEPT) || (term.is(Common.NOT) && !hasOwnPart(1))) && takeExceptions();
        } else if (term.is(Common.ME)) {
            found.add(Term.of(terms.take().word(), Common.ME));
        } else {
            found.add(Term.of(terms.take().word(), new Crowd(List.of(), term.is(MoneyWord.OTHERS))));
        }
        return true;
    }

    /** Where a player may be new, a word that is left and has something after it is asked about. */
    void doubtTheRest() {
        if (dialect.isLedger() && found.stream().noneMatch(phrase -> phrase.is(MoneyWord.IN))) {
            return;
        }
        terms.each(() -> {
            Term word = terms.peek();
            boolean isTrailing = found.isEmpty() || (last().end() <= word.position() && last().is(Figure.class));
            if (isBare(word)
                    && !isTrailing
                    && !isSure(terms.peek(1))
                    && terms.takeName(Name.Slot.DUE).isPresent()) {
                terms.fault(Options.unknown(word.word()));
            }
        });
    }

    /** Whether the name so far ahead has a figure or a verb after it. */
    boolean hasOwnPart(int ahead) {
        return Figure.isAt(terms, ahead + 1) || MoneyWord.isVerb(terms.peek(ahead + 1));
    }

    private boolean isPronoun(Term term) {
        return dialect.isLedger() && (term.is(Common.ME) || term.is(Common.EVERYONE) || term.is(MoneyWord.OTHERS));
    }

    /** Any word has a capital at the start of a line: "Great, Luca joins" and "Welcome Luca, in for 20" seat only Luca. */
    private boolean mayBeExclamation(Term term) {
        if (!dialect.isLedger()
                || term.position() > 0
                || !isSure(term)
                || term.as(Name.class)
                        .filter(name -> name.isKnown() || name.evidence().contains(Name.Evidence.MARKED))
                        .isPresent()) {
            return false;
        }
        int name = terms.peek(1).is(Common.COMMA) ? 2 : 1;
        int verb = terms.peek(name + 1).is(Common.COMMA) ? name + 2 : name + 1;
        return isSure(terms.peek(name))
                && (".!".contains(terms.peek(1).word().text())
                        || (MoneyWord.isVerb(terms.peek(verb))
                                && terms.rest().stream().noneMatch(other -> other.is(Common.EACH))));
    }

    private Refusal askAbout(Word first) {
        Word both = first.through(terms.peek().word());
        List<Fix> choices = new ArrayList<>();
        if (terms.peek().is(Name.class)) {
            choices.add(Fix.choice(
                    both.quoted(),
                    Fix.replacing(both, Names.quoted(both.text())).line()));
        }

        choices.add(Fix.choice(
                Bundle.CORE.say("word.leave", first.quoted()),
                Fix.dropping(first).line().replaceFirst("^\\W ", "")));
        choices.add(Fix.choice(
                Bundle.CORE.say("word.add", first.quoted()),
                Fix.replacing(first, Names.quoted(first.text())).line()));
        return Refusal.of(CommonError.AMBIGUOUS, 0, Bundle.CORE.say("word.player", first.quoted(), 1))
                .withRepairs(() -> choices);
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
        boolean isKeyword = term.meanings().stream().anyMatch(Enum.class::isInstance);
        // Otto, May and Vince are players only where the line cannot be read with a number, a date or a verb.
        return fits(term, Name.Slot.DUE)
                && (!isKeyword || MoneyWord.isAny(term, MoneyWord.RESULTS))
                && !terms.usually();
    }

    /** Whether an amount or a verb would have no player without the next word. */
    private boolean isRequired() {
        boolean isFirst = found.stream().noneMatch(Subjects::isSubject);
        List<Term> parts = found.stream().filter(phrase -> !isBreak(phrase)).toList();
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
        long subjects = found.stream().filter(Subjects::isSubject).count();
        return dialect != Dialect.LEDGER
                && subjects == namesJustRead()
                && ((dialect == Dialect.OPENING && found.stream().anyMatch(MoneyWord::isVerb))
                        || (isBreak(terms.peek(1)) && terms.peek(2).is(Name.class))
                        || (subjects > 0 && isBreak(last())));
    }

    private boolean takeExceptions() {
        int index = found.size() - 1;
        while (index >= 0 && !isSubject(found.get(index))) {
            index--;
        }
        if (index < 0 || !found.get(index).is(Crowd.class) || !isExceptable(terms.peek(1))) {
            return false;
        }
        Crowd crowd = found.get(index).as(Crowd.class).orElseThrow();
        List<Term> excepted = new ArrayList<>(crowd.excepted());
        boolean isAdjacent = index == found.size() - 1;
        Word except = terms.take().word();
        // "everyone 20 except Tom 50" says what Tom does instead.
        boolean goesOn = !isAdjacent && repeatsRole(1);
        for (int gap = 0; !goesOn && isExceptable(terms.peek(gap)); gap = isBreak(terms.peek()) ? 1 : 0) {
            if (!excepted.isEmpty() && repeatsRole(gap + 1)) {
                break;
            }
            if (gap > 0) {
                terms.take();
            }
            excepted.add(terms.take());
        }
        found.set(index, Term.of(found.get(index).word(), new Crowd(excepted, goesOn || crowd.leavesOutNamed())));
        if (goesOn) {
            found.add(Term.of(except, Common.COMMA));
        }
        return true;
    }

    private static boolean isExceptable(Term term) {
        return isSure(term) || term.is(Common.ME);
    }

    /** Whether the term so far ahead is a figure or a verb, and the line has had one since its last comma. */
    private boolean repeatsRole(int ahead) {
        for (int index = found.size() - 1; index >= 0; index--) {
            Term earlier = found.get(index);
            if (earlier.is(Figure.class)
                    ? Figure.isAt(terms, ahead)
                    : MoneyWord.isVerb(earlier) && MoneyWord.isVerb(terms.peek(ahead))) {
                return true;
            }
            if (earlier.is(Common.COMMA)
                    && found.subList(index, found.size()).stream().anyMatch(Subjects::isSubject)) {
                break;
            }
        }
        return false;
    }

    /** How many names the latest run of them has. */
    int sharers() {
        int names = 0;
        for (int index = found.size() - 1; index >= 0; index--) {
            if (isSubject(found.get(index))) {
                names++;
            } else if (names > 0 && !isBreak(found.get(index))) {
                break;
            }
        }
        return names;
    }

    private int namesJustRead() {
        int index = found.size() - 1;
        while (index >= 0 && isBreak(found.get(index))) {
            index--;
        }
        return index >= 0 && isSubject(found.get(index)) ? sharers() : 0;
    }

    private Term last() {
        return found.get(found.size() - 1);
    }

    /** A word of the vocabulary is a player only if the chat knows one so called, and a verb of the ledger never is. */
    private static boolean isSure(Term term) {
        return term.meanings().size() == 1
                ? fits(term, Name.Slot.DUE)
                : fits(term, Name.Slot.SEATED) && !MoneyWord.isAny(term, MoneyWord.INWARD) && !term.is(MoneyWord.OUT);
    }

    private static boolean isBare(Term term) {
        return term.meanings().size() == 1
                && term.is(Name.class)
                && !isSure(term)
                && !Character.isDigit(term.word().text().charAt(0));
    }

    private static boolean fits(Term term, Name.Slot slot) {
        return term.as(Name.class).filter(name -> name.fits(slot)).isPresent();
    }
}
