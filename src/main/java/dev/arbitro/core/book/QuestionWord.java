package dev.arbitro.core.book;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import java.util.List;
import java.util.Optional;

/** What a word does in a question, whatever topic it may also name. The vocabulary says what each is for. */
enum QuestionWord implements Meaning {
    ASKING,
    IDLE,
    NARRATIVE,
    ONE_GAME,
    JOINS,
    IN,
    WHO,
    TO;

    private static final int MAX_WORDS = 80;
    private static final Scanner SCANNER = new Scanner(Vocabulary.load(QuestionWord.class), QuestionWord::anyWordAt);

    /** A question's terms, without its punctuation. A text that is too long to be one question has none. */
    static List<Term> scan(Input input) {
        List<Term> words = SCANNER.scan(input).stream()
                .filter(term -> term.word().text().chars().anyMatch(Character::isLetterOrDigit))
                .toList();
        return words.size() > MAX_WORDS ? List.of() : words;
    }

    /** A question is free text, so any word is a term. So is each Japanese character, because no spaces part them. */
    private static Optional<Term> anyWordAt(Characters text, int start) {
        int end = start + 1;
        while (text.isLetterOrDigit(start) && (text.isLetterOrDigit(end) || text.charAt(end) == '+')) {
            end++;
        }
        return Optional.of(new Term(text.word(start, end), List.of()));
    }

    static boolean asks(Term word) {
        return word.is(ASKING) || word.is(Common.ASKS);
    }

    /** Whether it says something of what a question is about. */
    static boolean tells(Term word) {
        return !(word.isIdle() || word.is(IDLE) || asks(word));
    }

    /** A number and a player's name are narrative too. */
    static boolean isNarrative(Term word) {
        boolean isName = word.position() > 0 && word.word().text().matches("\\p{Lu}\\p{Ll}+");
        return isName || word.is(Common.DIGITS) || word.is(NARRATIVE);
    }

    /** A vocabulary sees no accents, but Italian's "is" is not its "and". */
    static boolean joins(Term word) {
        return word.is(JOINS) && !word.word().lower().equals("è");
    }

    /** Whether {@code chi} opens a clause here, as Italian's "who" does. Elsewhere, and before "e" or "vs", it is the call. */
    static boolean asksWho(List<Term> words, int index) {
        Term word = words.get(index);
        boolean opensClause = index == 0
                || words.get(index - 1).end() < word.position() - 1
                || words.get(index - 1).is(TO);
        return word.is(WHO) && opensClause && words.size() - index > 2 && !joins(words.get(index + 1));
    }
}
