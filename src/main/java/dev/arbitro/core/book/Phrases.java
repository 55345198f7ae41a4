package dev.arbitro.core.book;

import static dev.arbitro.core.book.BookWords.WORDS;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits a question into words, and spells a name so that all the ways to type it are equal. */
final class Phrases {

    private static final int STEM_LENGTH = 5;

    private Phrases() {}

    /** The runs of letters and digits. Each Japanese character is a word, because no spaces part them. */
    static List<Word> wordsOf(Input input) {
        Characters text = new Characters(input);
        List<Word> words = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            int end = at;
            while (text.isLetterOrDigit(end) || text.charAt(end) == '+') {
                end++;
            }
            if (end > at || Character.isLetter(text.charAt(at))) {
                words.add(text.word(at, Math.max(end, at + 1)));
            }
            at = Math.max(end, at + 1);
        }
        return words;
    }

    /** Without case, accents, spaces, punctuation, or the long vowels that Japanese is romanized with or without. */
    static String key(String phrase) {
        StringBuilder key = new StringBuilder();
        for (int at = 0; at < phrase.length(); at++) {
            char c = Characters.fold(phrase.charAt(at));
            char last = key.isEmpty() ? ' ' : key.charAt(key.length() - 1);
            boolean doubled = c == last && "iou".indexOf(c) >= 0;
            boolean lengthens = doubled || (c == 'u' && last == 'o');
            boolean isSpelling = Character.isLetterOrDigit(c) || c == '+';
            if (isSpelling && !lengthens) {
                key.append(c);
            }
        }
        return key.toString();
    }

    /** What the forms of a word share: its first letters, without an English plural. */
    static String stem(String word) {
        String key = key(word);
        int end = key.length() > 3 && key.endsWith("s") ? key.length() - 1 : key.length();
        return key.substring(0, Math.min(end, STEM_LENGTH));
    }

    static boolean isNumber(Word word) {
        return word.text().chars().allMatch(Character::isDigit);
    }

    /** Whether it is a word such as "what" or "beats". They are in the core bundle, so that asking opens no chapter. */
    static boolean asks(String word) {
        return Bundle.CORE.wordsInAnyLanguage("question.words").contains(word.toLowerCase(Locale.ROOT));
    }

    /** Whether it says nothing of what a question is about. */
    static boolean isIdle(Word word) {
        return asks(word.text()) || WORDS.wordsInAnyLanguage("question.idle").contains(word.lower());
    }

    /** Whether it is a topic's name and also a word of any table's talk. */
    static boolean isEveryday(String name) {
        return WORDS.wordsInAnyLanguage("question.everyday")
                .contains(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }

    /** Whether any account of what happened at a table may have it, as it may "he", a number or a player's name. */
    static boolean isNarrative(Word word) {
        boolean isName = word.position() > 0 && word.text().matches("\\p{Lu}\\p{Ll}+");
        return isName
                || isNumber(word)
                || WORDS.wordsInAnyLanguage("question.narrative").contains(word.lower());
    }

    static boolean isOfOneGame(Word word) {
        return WORDS.wordsInAnyLanguage("question.one-game").contains(word.lower());
    }

    static boolean joins(Word word) {
        return WORDS.wordsInAnyLanguage("question.and").contains(word.lower());
    }

    static boolean meansIn(Word word) {
        return WORDS.wordsInAnyLanguage("question.in").contains(word.lower());
    }

    /** Whether the word opens a clause as Italian's "who" and "to whom" do. Elsewhere, and before "e" or "vs", {@code chi} is the call. */
    static boolean asksWho(List<Word> words, int index) {
        Word word = words.get(index);
        if (index + 1 == words.size()
                || !WORDS.wordsInAnyLanguage("question.who").contains(word.lower())) {
            return false;
        }
        boolean opensClause = index == 0
                || words.get(index - 1).end() < word.position() - 1
                || WORDS.wordsInAnyLanguage("question.to")
                        .contains(words.get(index - 1).lower());
        return opensClause && words.size() - index > 2 && !joins(words.get(index + 1));
    }
}
