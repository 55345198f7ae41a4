package dev.arbitro.core.reading.names;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Name.Evidence;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Weighs the words of one line that are neither known names, nor mentions, nor in quotes. */
final class BareWords {
    private static final int MAX_WORDS_IN_NAME = 4;

    private enum Case {
        LOWER,
        /** Also a script that has no capitals. */
        TITLE,
        UPPER;

        static Case of(Term term) {
            String text = term.word().text();
            if (Character.isLowerCase(text.codePointAt(0))) {
                return LOWER;
            }
            return text.codePoints().noneMatch(Character::isLowerCase)
                            && text.codePoints().filter(Character::isUpperCase).count() > 1
                    ? UPPER
                    : TITLE;
        }
    }

    private final List<Term> terms;
    private final Function<Word, Participant> players;
    /** How the line writes its known names, and its unknown words. */
    private final Set<Case> ofKnown = EnumSet.noneOf(Case.class);

    private final Set<Case> ofUnknown = EnumSet.noneOf(Case.class);

    private final Set<Character> unknownLetters = new HashSet<>();

    BareWords(List<Term> terms, Function<Word, Participant> players) {
        this.terms = terms;
        this.players = players;
        for (Term term : terms) {
            if (hasLetterFirst(term) && (term.isUnknown() || term.is(Name.class))) {
                (term.isUnknown() ? ofUnknown : ofKnown).add(Case.of(term));
            }
            if (term.isUnknown() && term.word().length() == 1) {
                unknownLetters.add(term.word().text().charAt(0));
            }
        }
    }

    List<Term> marked() {
        List<Term> marked = new ArrayList<>();
        for (int first = 0; first < terms.size(); ) {
            int last = endOfLongName(first);
            marked.add(last > first ? longName(first, last) : word(first));
            first = last + 1;
        }
        return marked;
    }

    /** Words are one name before a colon, as in {@code Big Tony:} and {@code Player 1:}, or as an item of a list. */
    private int endOfLongName(int first) {
        if (!isBare(first)) {
            return first;
        }
        int last = first;
        while (!at(last).isKey() && isBare(last + 1) && Case.of(at(last + 1)) == Case.of(at(first))) {
            last++;
            if (last - first == MAX_WORDS_IN_NAME) {
                return first;
            }
        }
        int number = at(last + 1).is(Common.MINUS) && at(last).touches(at(last + 1)) ? last + 2 : last + 1;
        if (Case.of(at(first)) != Case.LOWER && at(number).is(Common.DIGITS) && isLabel(number)) {
            return number;
        }
        boolean isKey = at(last).isKey() && Case.of(at(first)) != Case.LOWER;
        boolean opensItem = !mayBeName(first - 1) && isComma(last + 1) && mayBeName(last + 2);
        boolean endsList = isComma(first - 1) && mayBeName(first - 2) && !mayBeName(last + 1);
        return isKey || opensItem || endsList ? last : first;
    }

    /** The number of {@code Player 1:Ah5s}, but not that of {@code Anna 23:40}. */
    private boolean isLabel(int number) {
        return at(number).isKey()
                && !(at(number + 2).is(Common.DIGITS) && at(number).word().length() > 1);
    }

    private Term longName(int first, int last) {
        Word word = at(first).word().through(at(last).word());
        Set<Evidence> evidence = byCase(first);
        if (at(last).isKey()) {
            evidence.add(Evidence.MARKED);
        }
        return Term.of(word, new Name(players.apply(word), evidence));
    }

    private Term word(int index) {
        Term term = at(index);
        boolean isEmojiLabel = term.is(Common.COURTESY) && term.isKey() && !hasLetterFirst(term);
        if (term.is(Name.class)
                || !(isEmojiLabel
                        || (term.isUnknown() ? hasLetter(term) : isInitial(term) || isWrittenAsName(index)))) {
            return term;
        }
        Set<Evidence> evidence = term.isIdle() && !isInitial(term) ? EnumSet.noneOf(Evidence.class) : byCase(index);
        if (term.isKey() || (term.isUnknown() && isComma(index - 1) && isComma(index + 1))) {
            evidence.add(Evidence.MARKED);
        }
        if (!mayBeName(beside(index, -1)) && !mayBeName(beside(index, 1))) {
            evidence.add(Evidence.ALONE);
        }
        Name name = new Name(players.apply(term.word()), evidence);
        // "Per" amid a line is not dropped as Italian for "for".
        return term.isIdle() ? Term.of(term.word(), name) : term.with(List.of(name));
    }

    /** Among players called A, B and C, "A" is no article, and after D, "E" is no "and". */
    private boolean isInitial(Term term) {
        if (!(term.isIdle() || term.is(Common.TIMES)) || term.word().length() != 1 || !hasLetterFirst(term)) {
            return false;
        }
        char letter = term.word().text().charAt(0);
        return unknownLetters.contains((char) (letter == 'a' || letter == 'A' ? letter + 1 : letter - 1))
                || (Character.isUpperCase(letter) && unknownLetters.stream().anyMatch(Character::isUpperCase));
    }

    /** Whether a word of the vocabulary may be a name too, as Otto, Ron and Per are. */
    private boolean isWrittenAsName(int index) {
        Term term = at(index);
        return term.word().text().codePoints().allMatch(Character::isLetter)
                && term.word().length() > 1
                && term.meanings().stream().noneMatch(Meaning::isNotation)
                && (term.isIdle()
                        ? Case.of(term) == Case.TITLE && (term.isKey() || !opensSentence(index))
                        : Case.of(term) == Case.TITLE || term.isKey());
    }

    private Set<Evidence> byCase(int index) {
        Set<Evidence> evidence = EnumSet.noneOf(Evidence.class);
        if (!hasLetterFirst(at(index))) {
            return evidence;
        }
        Case own = Case.of(at(index));
        boolean hasTitles = ofKnown.contains(Case.TITLE) || ofUnknown.contains(Case.TITLE);
        // A phone puts the capital on "Actually Tom rebuys".
        boolean isByPhone = opensSentence(index)
                && at(index + 1).as(Name.class).filter(Name::isKnown).isPresent();
        if (own != Case.LOWER && !ofKnown.contains(Case.LOWER) && !isByPhone && (own == Case.TITLE || !hasTitles)) {
            evidence.add(Evidence.CAPITALISED);
        }
        if (own == Case.LOWER && !hasTitles && !ofKnown.contains(Case.UPPER) && !ofUnknown.contains(Case.UPPER)) {
            evidence.add(Evidence.LINE_HAS_NO_CAPITALS);
        }
        return evidence;
    }

    private boolean opensSentence(int index) {
        return index == 0 || ".!?".contains(at(index - 1).word().text());
    }

    /** The nearest term on one side that a grammar sees. */
    private int beside(int index, int step) {
        int other = index + step;
        while (other >= 0 && other < terms.size() && at(other).isSilent()) {
            other += step;
        }
        return other;
    }

    private boolean isBare(int index) {
        return at(index).isUnknown() && hasLetterFirst(at(index));
    }

    private boolean mayBeName(int index) {
        return (at(index).isUnknown() && hasLetter(at(index))) || at(index).is(Name.class);
    }

    private boolean isComma(int index) {
        return at(index).is(Common.COMMA) && !".!?".contains(at(index).word().text());
    }

    /** Beyond either end there is filler. */
    private Term at(int index) {
        return index >= 0 && index < terms.size() ? terms.get(index) : Term.of(new Word(" ", 0, 1), Common.FILLER);
    }

    private static boolean hasLetterFirst(Term term) {
        return Character.isLetter(term.word().source().codePointAt(term.position()));
    }

    private static boolean hasLetter(Term term) {
        return term.word().text().codePoints().anyMatch(Character::isLetter);
    }
}
