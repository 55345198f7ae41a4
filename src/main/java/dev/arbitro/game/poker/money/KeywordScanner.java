package dev.arbitro.game.poker.money;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds keywords, and tells them from the names that are spelled alike, such as Vince, Ed or Per. */
final class KeywordScanner {
    private static final int MAX_SHORT_NAME = 3;
    private static final Pattern PLAYER_D = Pattern.compile("(?i)(^| )d[ :,]");

    private final Tokenizer text;
    private final Vocabulary.Lookup<Keyword> words;
    private final Set<Keyword> own;
    private final FigureScanner figures;
    private final boolean hasPlayerD;

    /** The keywords are those that the command has, besides the common ones. */
    KeywordScanner(FigureScanner figures, Set<Keyword> own) {
        this.text = figures.text();
        this.words = figures.words();
        this.own = own;
        this.figures = figures;
        this.hasPlayerD = PLAYER_D.matcher(figures.input().text()).find();
    }

    /** A word for nothing is a figure. */
    Optional<Term> at(int start, List<Term> before) {
        int arrow = text.skip(start, "-");
        if (own.contains(Keyword.OUT) && text.isOneOf(arrow, ">→")) {
            return Optional.of(new Term.Key(text.word(start, arrow + 1), Keyword.OUT));
        }
        for (Vocabulary.Match<Keyword> match : words.at(start)) {
            Keyword keyword = match.meaning();
            Word word = text.word(start, match.end());
            if ((keyword.isCommon() || own.contains(keyword))
                    && standsAlone(word, keyword)
                    && !isName(word, keyword, before)) {
                return Optional.of(
                        keyword == Keyword.NOTHING
                                ? new Term.Figure(word, Term.Sign.NONE, List.of(Money.ZERO), "")
                                : new Term.Key(word, keyword));
            }
        }
        return Optional.empty();
    }

    /** {@code In-ho} and {@code A1} are names, but {@code out20} is a word and an amount. */
    private boolean standsAlone(Word word, Keyword keyword) {
        return word.end() == text.length()
                || text.isOneOf(word.end(), " :;,)")
                || ((keyword == Keyword.IN || keyword == Keyword.OUT)
                        && figures.at(word.end()).isPresent());
    }

    private boolean isName(Word word, Keyword keyword, List<Term> before) {
        Optional<Term> previous = before.isEmpty() ? Optional.empty() : Optional.of(before.get(before.size() - 1));
        boolean followsName = previous.filter(term -> term instanceof Term.Name || term.is(Keyword.FILLER))
                .isPresent();
        return switch (keyword) {
            case WON, LOST -> !followsName;
            case NOTHING -> previous.isEmpty() || (figureFollows(word) && !followsName);
            case AND, FILLER -> isCapitalized(word) || isShortName(word, previous);
            default -> false;
        };
    }

    private boolean isCapitalized(Word word) {
        return word.length() <= MAX_SHORT_NAME
                && text.isUpperCase(word.position())
                && (word.length() == 1 || !text.isUpperCase(word.position() + 1));
    }

    /** Italian's {@code ed} comes before a vowel, and {@code e} is a player among others with one letter. */
    private boolean isShortName(Word word, Optional<Term> previous) {
        if (word.lower().equals("ed")) {
            return !text.isOneOf(word.end() + 1, "aeiou");
        }
        return word.lower().equals("e") && (previous.isEmpty() || hasPlayerD);
    }

    private boolean figureFollows(Word word) {
        return figures.at(text.skip(word.end(), " :")).isPresent();
    }
}
