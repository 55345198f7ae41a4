package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.CompactTiles;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The grammar's shortcut for a text as Arbitro and other programs write it: tiles first, then keywords by their ids. Such a
 * text has one reading, so it needs no vocabulary and no search. Anything else, and every fault, is left to the search.
 */
final class PlainNotation {
    private final Tokenizer text;
    private boolean hasKeyword;

    private PlainNotation(Input input) {
        text = new Tokenizer(input);
    }

    /** Null unless all of the text is plain. */
    static @Nullable List<Term> termsOf(Input input) {
        PlainNotation notation = new PlainNotation(input);
        List<Term> terms = new ArrayList<>();
        for (int at = 0; at < input.end(); ) {
            Term term = notation.termAt(at);
            if (term == null) {
                return null;
            }
            terms.add(term);
            int end = term.word().end();
            at = notation.text.charAt(end) == ' ' ? end + 1 : end;
        }
        return terms;
    }

    private @Nullable Term termAt(int start) {
        boolean isWinning = text.charAt(start) == '+';
        if (!isWinning && !text.isDigit(start)) {
            hasKeyword = true;
            return keywordTerm(text.word(start, text.until(start, " ")));
        }
        int ranks = isWinning ? start + 1 : start;
        int end = text.endOfDigits(ranks) + 1;
        List<Tile> tiles = text.isLetter(end) ? List.of() : CompactTiles.between(text, ranks, end);
        if (isWinning) {
            return tiles.size() == 1 ? new Term.WinningTile(text.word(start, end), tiles.get(0)) : null;
        }
        // Tiles after a keyword may belong to it, as in "ron 5m".
        return tiles.isEmpty() || hasKeyword ? null : new Term.Tiles(text.word(start, end), tiles);
    }

    private @Nullable Term keywordTerm(Word word) {
        int colon = text.until(word.position(), ": ");
        Keyword keyword = Ids.find(
                        Keyword.class, text.word(word.position(), colon).text())
                .orElse(null);
        if (keyword == null) {
            return null;
        }
        if (colon == word.end()) {
            return keyword.claim().isPresent() ? new Term.Flag(word, keyword, true) : null;
        }
        Word value = text.word(colon + 1, word.end());
        List<Tile> tiles = CompactTiles.between(text, value.position(), value.end());
        return switch (keyword) {
            case CHI, PON, KAN, ANKAN -> call(word, keyword, tiles);
            case SEAT, ROUND -> wind(word, keyword, value);
            case DORA, URA -> tiles.isEmpty() ? count(word, keyword, value) : new Term.Indicators(word, keyword, tiles);
            case HONBA, STICKS, KITA, PLAYERS -> count(word, keyword, value);
            case RULES -> preset(word, value);
            default -> null;
        };
    }

    private static @Nullable Term call(Word word, Keyword keyword, List<Tile> tiles) {
        return MeldGrammar.meldOf(keyword, tiles)
                .map(meld -> new Term.Call(word, meld))
                .orElse(null);
    }

    private @Nullable Term count(Word word, Keyword keyword, Word value) {
        int count = text.charAt(value.position()) - '0';
        boolean isDigit = value.length() == 1 && text.isDigit(value.position());
        return isDigit && keyword.takes(count) ? new Term.Count(word, keyword, count) : null;
    }

    private static @Nullable Term wind(Word word, Keyword keyword, Word value) {
        int wind = value.length() == 1 ? "ESWN".indexOf(value.text()) : -1;
        return wind < 0 ? null : new Term.WindOf(word, keyword, Wind.ALL.get(wind));
    }

    private static @Nullable Term preset(Word word, Word value) {
        return Ids.find(RulePreset.class, value.text())
                .map(preset -> new Term.Preset(word, preset))
                .orElse(null);
    }
}
