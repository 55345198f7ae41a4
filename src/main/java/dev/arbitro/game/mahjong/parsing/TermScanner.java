package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.TileScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts a text into {@link Term}s. It refuses nothing, so that faults are met in the order of the text. */
final class TermScanner {
    private final Word text;
    private final String lower;
    private final List<Word> words;
    private int at;
    private int nextWord;

    TermScanner(Input input) {
        StringBuilder joined = new StringBuilder(input.end() + 1);
        for (Word word : input.words()) {
            joined.append(word.lower()).append(' ');
        }
        lower = joined.substring(0, input.end());
        words = input.words();
        text = new Word(input.text(), lower, 0);
    }

    List<Term> scan() {
        List<Term> terms = new ArrayList<>();
        while (skipGaps()) {
            terms.add(
                    switch (lower.charAt(at)) {
                        case '(' -> bracketed(Keyword.ROUND_BRACKETS, ')');
                        case '[' -> bracketed(Keyword.SQUARE_BRACKETS, ']');
                        case '+' -> valueAfter(Keyword.WINNING_TILE, at++);
                        default -> worded();
                    });
        }
        SpacedMelds.join(terms, text);
        return terms;
    }

    /** A bracket that is never closed has an empty value, which is no meld. */
    private Term bracketed(Keyword keyword, char closing) {
        int start = at;
        int close = lower.indexOf(closing, start);
        at = close < 0 ? lower.length() : close + 1;
        return new Term(keyword, text.slice(start, at), text.slice(start + 1, Math.max(close, start + 1)));
    }

    private Term worded() {
        Word piece = piece();
        if (TileScanner.looksLikeTiles(piece.lower())) {
            return new Term(Keyword.TILES, piece, piece);
        }
        Keyword keyword = Keyword.of(piece.key());
        if (!piece.hasColon() && (keyword == Keyword.UNKNOWN || keyword == Keyword.URA)) {
            Optional<Term> respaced = compound(piece).or(() -> glued(piece));
            if (respaced.isPresent()) {
                return respaced.get();
            }
        }
        return keyed(keyword, piece);
    }

    private Term keyed(Keyword keyword, Word piece) {
        if (piece.hasColon()) {
            return new Term(keyword.takesValue() ? keyword : Keyword.UNKNOWN, piece, piece.value());
        }
        return keyword.takesValue() ? valueAfter(keyword, piece.position()) : new Term(keyword, piece, piece);
    }

    /** A keyword typed as two words, such as {@code double riichi} or {@code ura dora}. */
    private Optional<Term> compound(Word first) {
        int afterFirst = at;
        Keyword keyword = skipGaps() ? Keyword.of(first.lower() + "-" + piece().key()) : Keyword.UNKNOWN;
        if (keyword == Keyword.UNKNOWN) {
            at = afterFirst;
            return Optional.empty();
        }
        return Optional.of(keyed(keyword, text.slice(first.position(), at)));
    }

    /** Letters with digits straight after them: a keyword and its value, as in {@code dora2}, or tiles after a slip. */
    private static Optional<Term> glued(Word piece) {
        int digit = 0;
        while (digit < piece.length() && !Character.isDigit(piece.lower().charAt(digit))) {
            digit++;
        }
        if (digit == piece.length()) {
            return Optional.empty();
        }
        Keyword keyword = Keyword.of(piece.lower().substring(0, digit));
        if (keyword.takesValue()) {
            return Optional.of(new Term(keyword, piece, piece.slice(digit, piece.length())));
        }
        return digit == 1 ? Optional.of(new Term(Keyword.TILES, piece, piece)) : Optional.empty();
    }

    private Term valueAfter(Keyword keyword, int start) {
        Word value = skipGaps() ? piece() : text.slice(at, at);
        return new Term(keyword, text.slice(start, at), value);
    }

    private Word piece() {
        int start = at++;
        while (at < lower.length() && !endsPiece(at)) {
            at++;
        }
        return wholeWord(start).orElseGet(() -> text.slice(start, at));
    }

    /** Most pieces are a whole word of the input, which need not be copied. */
    private Optional<Word> wholeWord(int start) {
        while (nextWord < words.size() - 1 && words.get(nextWord).position() < start) {
            nextWord++;
        }
        Word word = words.get(nextWord);
        return word.position() == start && word.length() == at - start ? Optional.of(word) : Optional.empty();
    }

    private boolean endsPiece(int index) {
        return switch (lower.charAt(index)) {
            case ' ', ';', '(', '[', '+' -> true;
            // A comma parts words, but not the tiles of "dora:1s,7z".
            case ',' -> !isTileAt(index + 1);
            default -> false;
        };
    }

    private boolean isTileAt(int index) {
        int end = index;
        while (end < lower.length() && " ,;".indexOf(lower.charAt(end)) < 0) {
            end++;
        }
        return TileScanner.looksLikeTiles(lower.substring(index, end));
    }

    /** Moves to the next term, if there is one. */
    private boolean skipGaps() {
        while (at < lower.length() && " ,;".indexOf(lower.charAt(at)) >= 0) {
            at++;
        }
        return at < lower.length();
    }
}
