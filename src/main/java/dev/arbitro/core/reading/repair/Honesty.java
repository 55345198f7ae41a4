package dev.arbitro.core.reading.repair;

import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What no repair may change, whichever command proposed it. It compares two texts, and knows no game. */
final class Honesty {
    private static final Scanner SCANNER = new Scanner();
    private static final Set<Common> KEPT = Set.of(Common.NOT, Common.EXCEPT, Common.ONLY, Common.NOBODY);
    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\p{So}][\\p{L}\\p{So}\\p{M}']*");
    private static final Pattern MINUS = Pattern.compile("(?<![\\p{L}\\d])-\\p{Sc}?\\d");

    /** New words that begin with so many letters of an old one stand for it. */
    private static final int STEM = 4;

    private Honesty() {}

    /** What a repair must keep of a line: its digits, its signs, and its numbers in words, negations and exceptions. */
    record Weight(List<Integer> digits, long minuses, List<String> words) {}

    /** A mistyped command may hold the start of its text, as {@code /points3} does. */
    static Weight weightOf(CommandLine line) {
        String text = line.input().text();
        return new Weight(
                (line.name() + text)
                        .chars()
                        .filter(Character::isDigit)
                        .sorted()
                        .boxed()
                        .toList(),
                MINUS.matcher(text).results().count(),
                weightyWords(line.input()));
    }

    /** The words that the repaired text has neither kept, nor respelled, completed or split. */
    static List<Word> dropped(Input typed, Input repaired) {
        List<String> added =
                new ArrayList<>(wordsOf(repaired).stream().map(Word::lower).toList());
        List<Word> gone = new ArrayList<>();
        for (Word word : wordsOf(typed)) {
            if (!added.remove(word.lower()) && word.text().codePoints().anyMatch(Character::isLetter)) {
                gone.add(word);
            }
        }
        gone.removeIf(word -> IntStream.range(0, added.size())
                .anyMatch(from -> standFor(added.subList(from, added.size()), word.lower())));
        return gone;
    }

    private static boolean standFor(List<String> added, String typed) {
        String joined = String.join("", added);
        // A symbol may take a letter's place, as in 7♥ for 7h.
        return typed.matches(added.get(0).replaceAll("\\p{So}\\p{M}*", "."))
                || joined.contains(typed)
                || joined.regionMatches(0, typed, 0, STEM)
                || Spelling.isTypoOf(typed, added.get(0));
    }

    /** Whether a word of it says that a thing may not have happened, as "almost" does. */
    static boolean isHedge(Word word) {
        return Stream.of(word.lower().split("[ ,]+")).anyMatch(Bundle.CORE.wordsInAnyLanguage("word.hedges")::contains);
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
