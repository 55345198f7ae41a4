package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A line's phrases, as far as it has been read. */
final class PhrasesSoFar {

    private final List<Term> all = new ArrayList<>();

    static boolean isSubject(Term phrase) {
        return phrase.is(Name.class) || phrase.is(Common.ME) || phrase.is(Crowd.class);
    }

    static boolean isBreak(Term term) {
        return term.is(Common.COMMA) || term.is(Common.AND);
    }

    List<Term> all() {
        return all;
    }

    void add(Term phrase) {
        all.add(phrase);
    }

    boolean has(Predicate<Term> wanted) {
        return all.stream().anyMatch(wanted);
    }

    boolean hasJustOneName() {
        return has(phrase -> phrase.is(Name.class))
                && all.stream().filter(PhrasesSoFar::isSubject).count() == 1;
    }

    Term last() {
        return all.get(all.size() - 1);
    }

    /** Or -1. */
    int indexOfLast(Predicate<Term> wanted) {
        int index = all.size() - 1;
        while (index >= 0 && !wanted.test(all.get(index))) {
            index--;
        }
        return index;
    }

    boolean latest(Predicate<Term> among, Predicate<Term> wanted) {
        int index = indexOfLast(among);
        return index >= 0 && wanted.test(all.get(index));
    }

    /** How many names the latest run of them has. */
    int sharers() {
        int names = 0;
        for (int index = indexOfLast(PhrasesSoFar::isSubject);
                index >= 0 && (isSubject(all.get(index)) || isBreak(all.get(index)));
                index--) {
            names += isSubject(all.get(index)) ? 1 : 0;
        }
        return names;
    }

    /** The same, if nothing has followed that run. */
    int namesJustRead() {
        return latest(phrase -> !isBreak(phrase), PhrasesSoFar::isSubject) ? sharers() : 0;
    }

    /** Whether the term so far ahead is a figure or a verb, and the line has had one since its last comma. */
    boolean isRepeatedBy(Terms terms, int ahead) {
        int lastSubject = indexOfLast(PhrasesSoFar::isSubject);
        for (int index = all.size() - 1; index >= 0; index--) {
            Term earlier = all.get(index);
            if (earlier.is(Figure.class)
                    ? Figure.isAt(terms, ahead)
                    : MoneyWord.isVerb(earlier) && MoneyWord.isVerb(terms.peek(ahead))) {
                return true;
            }
            if (earlier.is(Common.COMMA) && index < lastSubject) {
                break;
            }
        }
        return false;
    }
}
