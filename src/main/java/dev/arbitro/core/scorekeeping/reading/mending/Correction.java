package dev.arbitro.core.scorekeeping.reading.mending;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * "No, it was 2600", "that was off Tom not Luca", "forgot Tom's riichi last hand".
 *
 * @param right what it says instead, without the words that make it a correction
 * @param wrong what it denies; or empty
 * @param adds whether something was forgotten, and not mistaken
 * @param mayBeNew whether it may also be an entry of its own
 */
public record Correction(Input right, Input wrong, boolean adds, boolean mayBeNew) {

    /** The text has no {@code game:}. */
    public static Optional<Correction> in(Input input) {
        List<Term> terms = MendWord.SCANNER.scan(input);
        List<Term> opening = terms.stream()
                .takeWhile(term -> term.isIdle() || isOpener(term))
                .toList();
        int no = opening.stream()
                .takeWhile(term -> !term.is(MendWord.NO))
                .toList()
                .size();
        boolean opensWithNo = opening.stream().skip(no).anyMatch(term -> term.is(Common.COMMA));
        if (!opensWithNo && opening.stream().noneMatch(term -> term.is(MendWord.RATHER) || term.is(MendWord.FORGOT))) {
            return Optional.empty();
        }
        // The "no" of "actually no riichi" denies.
        int start = opening.size();
        while (start > 0
                && !opening.get(start - 1).is(Common.COMMA)
                && !opening.get(start - 1).is(MendWord.RATHER)
                && !opening.get(start - 1).is(MendWord.FORGOT)) {
            start--;
        }
        List<Term> right = new ArrayList<>();
        List<Term> wrong = new ArrayList<>();
        List<Term> side = right;
        boolean isEarlier = false;
        for (Term term : terms.subList(start, terms.size())) {
            if (term.is(MendWord.EARLIER)) {
                isEarlier = true;
            } else if (term.is(MendWord.INSTEAD_OF) || term.is(Common.NOT)) {
                side = wrong;
            } else if (!wrong.isEmpty()
                    && (term.is(Common.COMMA) || term.is(MendWord.BUT) || term.is(MendWord.RATHER))) {
                side = right;
            } else if (!term.is(MendWord.RATHER)) {
                side.add(term);
            }
        }
        boolean adds = opening.stream().anyMatch(term -> term.is(MendWord.FORGOT));
        return Optional.of(new Correction(
                        textOf(right), textOf(wrong), adds, wrong.isEmpty() && !isEarlier && !opensWithNo))
                .filter(found -> !right.isEmpty() || !wrong.isEmpty());
    }

    /** Whether it is likelier about an entry than a remark. */
    public boolean isSpecific() {
        return right.text().chars().anyMatch(letter -> Character.isDigit(letter) || Character.isUpperCase(letter))
                || (!right.isEmpty() && !wrong.isEmpty());
    }

    private static boolean isOpener(Term term) {
        return term.is(MendWord.NO) || term.is(MendWord.RATHER) || term.is(MendWord.FORGOT);
    }

    private static Input textOf(List<Term> terms) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            text.append(index > 0 && !terms.get(index - 1).touches(term) ? " " : "")
                    .append(term.word().text());
        }
        return Input.of(text.toString().replaceAll("^[ ,]+|[ ,]+$", ""));
    }
}
