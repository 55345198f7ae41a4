package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a text into terms, in one way. Every character but a space is in a term. At each place the longest term wins,
 * with the meanings of all the lexers that found it. A word that cannot be cut wholly into known terms, as
 * {@code dora2} can, is one unknown term.
 */
public final class Scanner {
    private static final String JOINERS = "-_'";

    private final List<Lexer> lexers;

    /** A game's vocabularies and notations. The common words and the marks come after them. */
    public Scanner(Lexer... own) {
        lexers = Stream.concat(Stream.of(own), Stream.<Lexer>of(Vocabulary.COMMON, Marks::at))
                .toList();
    }

    public List<Term> scan(Input input) {
        Characters text = new Characters(input);
        List<Term> terms = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (text.charAt(at) == ' ' && !text.isLineBreak(at)) {
                at++;
            } else {
                Term term = longestAt(text, at);
                terms.add(term == null ? unknownAt(text, at, terms) : term);
                at = terms.get(terms.size() - 1).end();
            }
        }
        return terms;
    }

    /** The words of its vocabularies that this may be a slip for. */
    public Stream<String> wordsNear(String typed) {
        return lexers.stream()
                .flatMap(lexer -> lexer instanceof Vocabulary words ? words.nearTo(typed) : Stream.empty());
    }

    private @Nullable Term longestAt(Characters text, int start) {
        Term longest = null;
        for (Lexer lexer : lexers) {
            Term term = lexer.at(text, start).orElse(null);
            if (term != null && (longest == null || term.end() > longest.end())) {
                longest = term;
            } else if (term != null && longest != null && term.end() == longest.end()) {
                longest = longest.with(term.meanings());
            }
        }
        // "Asa" is no ace and an article.
        return longest != null && isInsideLetters(text, start) && longest.isIdle() ? null : longest;
    }

    /** Takes back the terms that began the same word. */
    private static Term unknownAt(Characters text, int at, List<Term> earlier) {
        int start = at;
        while (!earlier.isEmpty() && joins(text, start)) {
            Term last = earlier.remove(earlier.size() - 1);
            start = last.position();
        }
        int end = at + Character.charCount(text.codePointAt(at));
        while (end < text.length() && joins(text, end)) {
            end += Character.charCount(text.codePointAt(end));
        }
        return new Term(text.word(start, end), List.of());
    }

    /** Whether one word goes on across this position. {@code Jean-Luc} does; {@code Anna-20} and {@code Tom's} do not. */
    private static boolean joins(Characters text, int at) {
        return isInnerJoiner(text, at)
                || isInnerJoiner(text, at - 1)
                || (at > 0 && isInWord(text.source().codePointBefore(at)) && isInWord(text.codePointAt(at)));
    }

    private static boolean isInnerJoiner(Characters text, int at) {
        return text.isOneOf(at, JOINERS)
                && text.isLetterOrDigit(at - 1)
                && (text.isLetter(at + 1) || (text.charAt(at) == '_' && text.isDigit(at + 1)))
                && !Marks.isPossessive(text, at);
    }

    private static boolean isInsideLetters(Characters text, int at) {
        return text.isLetter(at) && text.isLetter(at - 1);
    }

    private static boolean isInWord(int point) {
        return Character.isLetterOrDigit(point)
                || switch (Character.getType(point)) {
                    case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.FORMAT -> true;
                    default -> false;
                };
    }
}
