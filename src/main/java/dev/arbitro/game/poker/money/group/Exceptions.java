package dev.arbitro.game.poker.money.group;

import static dev.arbitro.game.poker.money.group.NameEvidence.hasOwnPart;
import static dev.arbitro.game.poker.money.group.NameEvidence.isSure;
import static dev.arbitro.game.poker.money.group.PhrasesSoFar.isBreak;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.List;

/** Takes those whom "everyone" leaves out, straight after it or later in its clause. */
record Exceptions(Terms terms, PhrasesSoFar found) {

    /** Whether it took any. */
    boolean take() {
        if (!terms.peek().is(Common.EXCEPT) && !(terms.peek().is(Common.NOT) && !hasOwnPart(terms, 1))) {
            return false;
        }
        List<Term> phrases = found.all();
        int index = found.indexOfLast(PhrasesSoFar::isSubject);
        if (index < 0 || !phrases.get(index).is(Crowd.class) || !isExceptable(terms.peek(1))) {
            return false;
        }
        Crowd crowd = phrases.get(index).as(Crowd.class).orElseThrow();
        List<Term> excepted = new ArrayList<>(crowd.excepted());
        boolean isAdjacent = index == phrases.size() - 1;
        Word except = terms.take().word();
        // "everyone 20 except Tom 50" says what Tom does instead.
        boolean goesOn = !isAdjacent && found.isRepeatedBy(terms, 1);
        for (int gap = 0; !goesOn && isExceptable(terms.peek(gap)); gap = isBreak(terms.peek()) ? 1 : 0) {
            if (!excepted.isEmpty() && found.isRepeatedBy(terms, gap + 1)) {
                break;
            }
            if (gap > 0) {
                terms.take();
            }
            excepted.add(terms.take());
        }
        phrases.set(index, Term.of(phrases.get(index).word(), new Crowd(excepted, goesOn || crowd.leavesOutNamed())));
        if (goesOn) {
            found.add(Term.of(except, Common.COMMA));
        }
        return true;
    }

    private static boolean isExceptable(Term term) {
        return isSure(term) || term.is(Common.ME);
    }
}
