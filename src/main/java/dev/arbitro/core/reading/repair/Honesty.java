package dev.arbitro.core.reading.repair;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What no repair may change, whichever command proposed it. It compares two texts, and knows no game. */
final class Honesty {
    private static final Scanner SCANNER = new Scanner();
    private static final Set<Common> KEPT = Set.of(Common.NOT, Common.EXCEPT, Common.ONLY, Common.NOBODY);
    private static final Pattern LETTERS = Pattern.compile("\\p{L}[\\p{L}\\p{M}']*");
    private static final Pattern MINUS = Pattern.compile("(?<![\\p{L}\\d])-\\p{Sc}?\\d");

    /** A new word that has so much of the start of an old one stands for it. */
    private static final int STEM = 4;

    private Honesty() {}

    /** Whether the repaired text has the same digits, signs, numbers in words, negations and exceptions. */
    static boolean allows(Input typed, Input repaired) {
        return Arrays.equals(digitsOf(typed), digitsOf(repaired))
                && MINUS.matcher(typed.text()).results().count()
                        == MINUS.matcher(repaired.text()).results().count()
                && weightyWords(typed).equals(weightyWords(repaired));
    }

    /** The words that the repaired text has neither kept, nor respelled, completed or split. */
    static List<Word> dropped(Input typed, Input repaired) {
        List<String> added =
                new ArrayList<>(wordsOf(repaired).stream().map(Word::lower).toList());
        List<Word> gone = new ArrayList<>();
        for (Word word : wordsOf(typed)) {
            if (!added.remove(word.lower())) {
                gone.add(word);
            }
        }
        String allAdded = String.join("", added);
        gone.removeIf(word -> allAdded.contains(word.lower().substring(0, Math.min(word.length(), STEM)))
                || added.stream().anyMatch(other -> Spelling.isTypoOf(word.lower(), other)));
        return gone;
    }

    /** Whether the word says that a thing may not have happened, as "almost" does. */
    static boolean isHedge(Word word) {
        return Bundle.CORE.wordsInAnyLanguage("word.hedges").contains(word.lower());
    }

    private static int[] digitsOf(Input input) {
        return input.text().chars().filter(Character::isDigit).sorted().toArray();
    }

    private static List<String> weightyWords(Input input) {
        return SCANNER.scan(input).stream()
                .filter(Honesty::isWeighty)
                .map(term -> term.word().lower())
                .sorted()
                .toList();
    }

    private static boolean isWeighty(Term term) {
        return KEPT.stream().anyMatch(term::is) || (term.is(Amount.class) && !term.is(Common.DIGITS));
    }

    private static List<Word> wordsOf(Input input) {
        return LETTERS.matcher(input.text())
                .results()
                .map((MatchResult word) -> new Word(input.text(), word.start(), word.end()))
                .toList();
    }
}
