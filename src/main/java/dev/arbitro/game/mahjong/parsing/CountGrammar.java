package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.notation.TileLexer;
import dev.arbitro.game.mahjong.notation.TileRun;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of the grammar for numbers: a count before or after its word, indicators, han, fu and limits. */
final class CountGrammar {

    private final TermScanner scanner;
    private final Tokenizer text;
    private final boolean hasTiles;

    CountGrammar(TermScanner scanner, boolean hasTiles) {
        this.scanner = scanner;
        this.text = scanner.text;
        this.hasTiles = hasTiles;
    }

    /** {@code 2 dora}, {@code 3h}, {@code 2 riichi sticks}, {@code 3 red dragons}; or the number alone. */
    void numberFirst(Steps steps, boolean isAlsoTiles) {
        int start = steps.start();
        if (scanner.isMinus(start)) {
            steps.add(new Term.Digits(steps.upTo(text.endOfDigits(start + 1))), 0);
        }
        TileLexer.Numeral number = scanner.numberAt(start);
        if (number == null) {
            return;
        }
        int before = steps.size();
        int word = text.skip(scanner.endOf(Keyword.TIMES, text.skip(number.end(), " ")), " -");
        int afterRiichi = text.skip(scanner.endOf(Keyword.RIICHI, word), " ");
        addUnits(steps, number, scanner.is(Keyword.STICKS, afterRiichi) ? afterRiichi : word);
        TileRun run = hasTiles && number.value() >= 1 && number.value() <= Tile.COPIES ? scanner.peekRun(word) : null;
        boolean isMultiplied = scanner.is(Keyword.TIMES, text.skip(number.end(), " "));
        boolean isWordBeforeDigit = !text.isDigit(start) && text.isDigit(word);
        if (run != null
                && run.isOneTile()
                && (isMultiplied || isWordBeforeDigit || !run.first().suit().makesRuns())) {
            steps.add(new Term.Tiles(steps.upTo(run.end()), Collections.nCopies(number.value(), run.first())), 1);
        }
        if (!text.isDigit(start) || isAlsoTiles) {
            return;
        }
        if (!hasTiles || !text.isLetter(number.end())) {
            steps.add(new Term.Digits(steps.upTo(number.end())), hasTiles ? 3 : 0);
        } else if (steps.size() == before) {
            Word suit = text.word(number.end(), text.endOfLetters(number.end()));
            steps.fault(suit.end(), TermRefusals.noSuit(steps.upTo(number.end()), suit));
        }
    }

    private void addUnits(Steps steps, TileLexer.Numeral number, int word) {
        List<Vocabulary.Match<Meaning>> matches = scanner.wordsAt(word);
        for (Vocabulary.Match<Meaning> match : matches) {
            int doubt = match.end() < matches.get(0).end() ? 2 : 0;
            if (match.meaning() instanceof Keyword keyword && keyword.isCounted() && !scanner.hasColonAt(match.end())) {
                addCount(
                        steps,
                        keyword,
                        steps.upTo(number.end()),
                        number.value(),
                        match.end(),
                        doubt + (isSize(keyword) ? 0 : 1));
            } else if (match.meaning().equals(new Meaning.LimitName(Limit.YAKUMAN, 1))
                    && number.value() >= 1
                    && number.value() <= 6) {
                steps.add(new Term.NamedLimit(steps.upTo(match.end()), Limit.YAKUMAN, number.value()), 0);
            }
        }
    }

    /** {@code dora:2}, {@code dora x2}, {@code dora 1s7z}, {@code honba 1}; or {@code dora} alone, which is one. */
    void wordFirst(Steps steps, Keyword keyword, int end) {
        int before = steps.size();
        int value = scanner.valueAfter(end);
        boolean takesIndicators = hasTiles && (keyword == Keyword.DORA || keyword == Keyword.URA);
        TileRun run = takesIndicators ? scanner.runAt(value) : null;
        if (run != null) {
            addIndicators(steps, keyword, run);
        }
        int digits = text.skip(scanner.endOf(Keyword.TIMES, text.skip(end, ": ")), " ");
        TileLexer.Numeral number = scanner.numberAt(digits);
        if (number != null && (run == null || run.form() == TileRun.Form.SPACED) && standsAlone(number, keyword, end)) {
            int cost = isSize(keyword) ? 1 : splitsHanFromFu(steps.start(), end, number) ? 2 : 0;
            addCount(steps, keyword, text.word(digits, number.end()), number.value(), number.end(), cost);
        }
        boolean isDora =
                keyword == Keyword.DORA || keyword == Keyword.URA || keyword == Keyword.AKA || keyword == Keyword.KITA;
        if (isDora && run == null && !scanner.hasColonAt(end)) {
            addUncounted(steps, keyword, end);
        }
        if (steps.size() == before) {
            Word typed = scanner.hasColonAt(end) ? scanner.rawValue(end + 1) : text.word(end, end);
            Refusal refusal = takesIndicators
                    ? Options.badValue(keyword.id(), typed, TermRefusals.WORDS.say("dora.expected"))
                    : outOfRange(keyword, typed);
            Word whole = steps.upTo(typed.end());
            steps.fault(
                    typed.end(),
                    typed.isEmpty() && !isSize(keyword)
                            ? refusal.withRepair(
                                    () -> Fix.replacing(whole, keyword.id() + ":" + Math.max(1, keyword.minCount())))
                            : refusal);
        }
    }

    /** {@code mangan}, {@code yakuman x2}. */
    void limit(Steps steps, Meaning.LimitName name, int end) {
        int times = text.skip(end, " ");
        int number = text.skip(scanner.endOf(Keyword.TIMES, times), " ");
        boolean multiplied = name.limit() == Limit.YAKUMAN
                && number > times
                && text.isOneOf(number, "123456")
                && !text.isDigit(number + 1);
        steps.add(
                new Term.NamedLimit(
                        steps.upTo(multiplied ? number + 1 : end),
                        name.limit(),
                        multiplied ? text.charAt(number) - '0' : name.multiple()),
                0);
    }

    /** Indicators with no space between them are one list. Those after a space are likelier to be the hand's tiles. */
    private void addIndicators(Steps steps, Keyword keyword, TileRun first) {
        List<Tile> tiles = new ArrayList<>();
        int cost = first.form() == TileRun.Form.SPACED ? 1 : 0;
        TileRun run = first;
        while (run != null) {
            tiles.addAll(run.tiles());
            int touching = text.charAt(run.end()) == ',' ? run.end() + 1 : run.end();
            TileRun next = text.charAt(touching) == ' ' ? null : scanner.runAt(touching);
            if (next == null) {
                steps.add(new Term.Indicators(steps.upTo(run.end()), keyword, List.copyOf(tiles)), cost++);
                next = tiles.size() < Dora.MAX_INDICATORS ? nextIndicator(run.end()) : null;
            }
            run = next;
        }
    }

    private @Nullable TileRun nextIndicator(int end) {
        int at = scanner.next(end);
        boolean isAnd = text.charAt(at) == 'e' && !text.isUpperCase(at) && text.charAt(at + 1) == ' ';
        TileRun run = scanner.peekRun(scanner.valueAfter(isAnd ? at + 1 : at));
        return run != null && run.isOneTile() ? run : null;
    }

    /** {@code dora dora} is two. {@code aka 5p} says that a five which was typed plain is red. */
    private void addUncounted(Steps steps, Keyword keyword, int end) {
        TileRun five = keyword == Keyword.AKA && hasTiles ? scanner.peekRun(scanner.valueAfter(end)) : null;
        if (five != null && five.isOneTile() && five.first().rank() == 5) {
            steps.add(new Term.Count(steps.upTo(five.end()), keyword, 1), 2);
            return;
        }
        int count = 1;
        int stop = end;
        while (count < keyword.maxCount() && scanner.is(keyword, scanner.next(stop))) {
            stop = scanner.endOf(keyword, scanner.next(stop));
            count++;
        }
        if (count == 1 || !scanner.hasColonAt(stop)) {
            steps.add(new Term.Count(steps.upTo(stop), keyword, count), 2);
        }
    }

    private void addCount(Steps steps, Keyword keyword, Word typed, int count, int end, int cost) {
        if (!keyword.takes(count)) {
            steps.fault(end, outOfRange(keyword, typed));
        } else {
            steps.add(new Term.Count(steps.upTo(end), keyword, count), cost);
        }
    }

    /** The number of {@code sticks:1,100} or {@code honba 1m} is not a count. */
    private boolean standsAlone(TileLexer.Numeral number, Keyword keyword, int wordEnd) {
        int end = number.end();
        boolean runsOn = scanner.hasColonAt(wordEnd)
                && text.isOneOf(end, ",.")
                && text.isDigit(end + 1)
                && scanner.peekRun(end + 1) == null;
        return !runsOn
                && (!text.isLetter(end)
                        || isSize(keyword)
                        || !scanner.wordsAt(end).isEmpty());
    }

    /** In {@code 2 honba 3 30}, the han and the fu are the two numbers that stand together. */
    private boolean splitsHanFromFu(int start, int end, TileLexer.Numeral number) {
        return !hasTiles
                && !scanner.hasColonAt(end)
                && text.isDigit(start - 2)
                && text.isDigit(scanner.next(number.end()));
    }

    private static Refusal outOfRange(Keyword keyword, Word typed) {
        return Options.badValue(
                keyword.id(), typed, Bundle.CORE.say("option.range", keyword.minCount(), keyword.maxCount()));
    }

    private static boolean isSize(Keyword keyword) {
        return keyword == Keyword.HAN || keyword == Keyword.FU;
    }
}
