package dev.arbitro.core.scorekeeping.reading.mending;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * "No, it was 2600", "that was off Tom not Luca", "forgot Tom's riichi last hand".
 *
 * @param right what it says instead, without the words that make it a correction
 * @param wrong what it denies; or empty
 * @param adds whether something was forgotten, and not mistaken
 * @param mayBeNew whether it may also be an entry of its own
 * @param removes whether the entry should not be there at all
 */
public record Correction(
        Input right, Input wrong, boolean adds, boolean mayBeNew, boolean removes, Optional<Place> place) {
    /** Makes a correction of the entry that follows it. */
    public static final String OPENER = "actually ";

    public static final String REMOVAL = "delete this";

    /** "Hand 3", "entry 3". */
    public record Place(boolean isHand, int number) {}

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
        boolean looksBack = has(terms.subList(0, Math.min(opening.size() + 1, terms.size())), MendWord.LOOKS_BACK)
                && has(terms, MendWord.PAST);
        if (!opensWithNo && !looksBack && !has(opening, MendWord.RATHER) && !has(opening, MendWord.FORGOT)) {
            return has(terms, MendWord.UNWANTED) || (has(terms, MendWord.EARLIER) && has(terms, MendWord.PAST))
                    ? Optional.of(read(terms, false, false))
                    : Optional.empty();
        }
        // The "no" of "actually no riichi" denies.
        int start = opening.size();
        while (start > 0
                && !opening.get(start - 1).is(Common.COMMA)
                && !opening.get(start - 1).is(MendWord.RATHER)
                && !opening.get(start - 1).is(MendWord.FORGOT)) {
            start--;
        }
        boolean adds = has(opening, MendWord.FORGOT);
        return Optional.of(read(terms.subList(start, terms.size()), adds, !opensWithNo))
                .filter(found -> !found.right.isEmpty() || !found.wrong.isEmpty() || found.removes);
    }

    /** A text in the past tense that names its entry, or says both what was and what was not. */
    public static Optional<Correction> unopened(Input input) {
        return Optional.of(input)
                .filter(Correction::isPast)
                .map(Correction::of)
                .filter(found -> found.place.isPresent() || (!found.right.isEmpty() && !found.wrong.isEmpty()));
    }

    /** The text, taken for a correction. */
    public static Correction of(Input input) {
        return read(MendWord.SCANNER.scan(input), false, false);
    }

    public static boolean isPast(Input input) {
        return has(MendWord.SCANNER.scan(input), MendWord.PAST);
    }

    private static Correction read(List<Term> all, boolean adds, boolean mayBeNew) {
        List<Term> terms = new ArrayList<>(all);
        Optional<Place> place = takePlace(terms);
        List<Term> right = new ArrayList<>();
        List<Term> wrong = new ArrayList<>();
        List<Term> side = right;
        for (Term term : terms) {
            if (term.is(MendWord.INSTEAD_OF) || term.is(Common.NOT)) {
                side = wrong;
            } else if (!wrong.isEmpty()
                    && (term.is(Common.COMMA) || term.is(MendWord.BUT) || term.is(MendWord.RATHER))) {
                side = right;
            } else if (Stream.of(MendWord.RATHER, MendWord.EARLIER, MendWord.WHO)
                    .noneMatch(term::is)) {
                side.add(term);
            }
        }
        // "Tom's rebuy is a duplicate" is not about whichever entry is the latest.
        boolean isUnwanted = right.removeIf(term -> term.is(MendWord.UNWANTED));
        boolean removes = isUnwanted
                && wrong.isEmpty()
                && right.stream().allMatch(term -> term.isIdle() || term.is(MendWord.THIS) || term.is(MendWord.PAST));
        boolean isEarlier = place.isPresent() || has(terms, MendWord.EARLIER);
        return new Correction(
                textOf(isUnwanted ? List.of() : right),
                textOf(wrong),
                adds,
                mayBeNew && wrong.isEmpty() && !isEarlier && !isUnwanted,
                removes,
                place);
    }

    private static Optional<Place> takePlace(List<Term> terms) {
        for (int index = 0; index + 1 < terms.size(); index++) {
            Term noun = terms.get(index);
            String number = terms.get(index + 1).word().text();
            if ((noun.is(MendWord.HAND) || noun.is(MendWord.ENTRY)) && number.matches("[1-9]\\d?")) {
                terms.subList(index, index + 2).clear();
                return Optional.of(new Place(noun.is(MendWord.HAND), Integer.parseInt(number)));
            }
        }
        return Optional.empty();
    }

    /** Whether it is likelier about an entry than a remark. */
    public boolean isSpecific() {
        return removes
                || right.text().chars().anyMatch(letter -> Character.isDigit(letter) || Character.isUpperCase(letter))
                || (!right.isEmpty() && !wrong.isEmpty());
    }

    private static boolean has(List<Term> terms, MendWord word) {
        return terms.stream().anyMatch(term -> term.is(word));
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
