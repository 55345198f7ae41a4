package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Optional;

/** The part of the grammar for how a hand was won: single words, winds, rule sets and house rules. */
final class TableGrammar {
    private final TermScanner scanner;
    private final Tokenizer text;
    private final boolean hasTiles;

    TableGrammar(TermScanner scanner, boolean hasTiles) {
        this.scanner = scanner;
        this.text = scanner.text;
        this.hasTiles = hasTiles;
    }

    /** {@code riichi}, {@code dama}, {@code ippatsu:no}. */
    void flag(Steps steps, Keyword keyword, int end) {
        int value = scanner.hasColonAt(end) ? end + 1 : end;
        int off = value > end ? scanner.endOf(Keyword.OFF, value) : value;
        int on = value > end ? scanner.endOf(Keyword.ON, value) : value;
        Word word = steps.upTo(Math.max(on, off) > value ? Math.max(on, off) : end);
        if (keyword == Keyword.WIN) {
            steps.skip(end, 0);
        } else if (keyword == Keyword.DAMA) {
            steps.add(new Term.Flag(word, Keyword.RIICHI, false), 0);
        } else {
            steps.add(off > value ? denial(word, keyword) : new Term.Flag(word, keyword, true), 0);
        }
    }

    /** {@code no riichi}, {@code not dealer}, {@code senza dora}. */
    void negation(Steps steps, int end) {
        int afterVerb = scanner.endOf(Keyword.I_AM, text.skip(end, " -"));
        for (Vocabulary.Match<Meaning> match : scanner.wordsAt(scanner.valueAfter(afterVerb))) {
            Word word = steps.upTo(match.end());
            if (match.meaning() instanceof Keyword keyword && keyword != Keyword.FILLER) {
                steps.add(denial(word, keyword), 0);
                return;
            }
            if (match.meaning() instanceof Meaning.YakuName) {
                steps.skip(match.end(), 0);
                return;
            }
        }
    }

    private static Term denial(Word word, Keyword keyword) {
        return switch (keyword) {
            case DEALER -> new Term.Flag(word, Keyword.NON_DEALER, true);
            case TSUMO -> new Term.Flag(word, Keyword.RON, true);
            case OPEN -> new Term.Flag(word, Keyword.CLOSED, true);
            case CLOSED -> new Term.Flag(word, Keyword.OPEN, true);
            case KUITAN, KIRIAGE -> new Term.HouseRule(word, keyword, HouseSwitch.OFF);
            case DORA, HONBA, STICKS -> new Term.Count(word, keyword, 0);
            default -> new Term.Flag(word, keyword, false);
        };
    }

    /** {@code seat:W}, {@code round S3}, {@code I'm east}. */
    void seatOrRound(Steps steps, Keyword keyword, int end) {
        int value = text.skip(end, ": ");
        TermScanner.WindAt wind = scanner.windAt(value);
        // In "il giro è sud", the è is not East.
        boolean isFillerFirst = text.charAt(value) == 'e' && text.isAccented(value) && !text.isLetter(value + 1);
        wind = wind == null || isFillerFirst
                ? scanner.windAt(scanner.valueAfter(isFillerFirst ? value + 1 : end))
                : wind;
        if (wind != null && !(keyword == Keyword.I_AM && text.isDigit(text.skip(end, " ")))) {
            addWind(steps, keyword == Keyword.ROUND ? keyword : Keyword.SEAT, wind.wind(), wind.end(), 0);
        } else if (keyword == Keyword.I_AM) {
            steps.skip(end, 0);
        } else {
            Word typed = scanner.hasColonAt(end) ? scanner.rawValue(end + 1) : text.word(end, end);
            steps.fault(
                    typed.end(),
                    Options.notAmong(keyword.id(), typed, List.of("E", "S", "W", "N"))
                            .withRepairs(
                                    () -> TermScanner.nearest(typed).map(meant -> Fix.replacing(typed, meant)).stream()
                                            .toList()));
        }
    }

    /** {@code east seat}, {@code E1}; or a wind's name alone, which may be the seat or the round. */
    void windFirst(Steps steps) {
        int start = steps.start();
        TermScanner.WindAt wind = text.isDigit(start) ? null : scanner.windAt(start);
        if (wind == null) {
            return;
        }
        boolean isLetter = wind.end() == start + 1 && text.isLetter(start);
        int word = text.skip(wind.end(), " -");
        for (Keyword keyword : List.of(Keyword.SEAT, Keyword.ROUND)) {
            int end = scanner.endOf(keyword, word);
            if (end > word && !scanner.hasColonAt(end)) {
                addWind(steps, keyword, wind.wind(), end, 1);
            }
        }
        int deal = endOfDeal(wind.end());
        // In lower case, s3 is a tile.
        if (deal > wind.end()
                && (!isLetter || (deal == start + 2 && (text.isUpperCase(start) || text.charAt(start) != 's')))) {
            steps.add(new Term.WindOf(steps.upTo(deal), Keyword.ROUND, wind.wind()), 2);
        }
        if (hasTiles
                ? text.isLetter(start) && !isLetter && !scanner.isRepeatedHonour(start)
                : !isLetter || text.isUpperCase(start)) {
            steps.add(new Term.WindOf(steps.upTo(wind.end()), Keyword.SEAT, wind.wind()), 3);
            if (hasTiles && !scanner.is(Keyword.DEALER, word)) {
                steps.add(new Term.WindOf(steps.upTo(wind.end()), Keyword.ROUND, wind.wind()), 3);
            }
        }
    }

    /** {@code from west}, {@code off Anna}: only a dealer who discards says something about the winner. */
    void discarder(Steps steps, int end) {
        int value = scanner.valueAfter(end);
        TermScanner.WindAt wind = text.isDigit(value) ? null : scanner.windAt(value);
        int dealer = scanner.endOf(Keyword.DEALER, value);
        boolean isName = (text.isLetter(value) || text.charAt(value) == '@')
                && scanner.wordsAt(value).isEmpty()
                && scanner.peekRun(value) == null;
        if (dealer > value) {
            steps.add(new Term.Flag(steps.upTo(dealer), Keyword.NON_DEALER, true), 0);
        } else if (wind != null) {
            steps.skip(text.charAt(wind.end()) == '\'' ? text.endOfLetters(wind.end() + 1) : wind.end(), 0);
        } else {
            steps.skip(isName ? text.until(value, " ,;") : end, 0);
        }
    }

    /** {@code rules:ema}, {@code regole Mahjong Soul}. */
    void rules(Steps steps, int end) {
        int value = scanner.valueAfter(end);
        for (Vocabulary.Match<Meaning> match : scanner.wordsAt(value)) {
            if (match.meaning() instanceof Meaning.PresetName name) {
                steps.add(new Term.Preset(steps.upTo(match.end()), name.preset()), 0);
                return;
            }
        }
        Word typed = scanner.rawValue(value);
        steps.fault(typed.end(), Options.notAmong(Keyword.RULES.id(), typed, Ids.all(RulePreset.class)));
    }

    /** {@code ema}, {@code ema rules}. Alone, {@code tenhou} is the yakuman wherever there can be one. */
    void preset(Steps steps, RulePreset preset, int end) {
        int word = text.skip(end, " ");
        int rules = scanner.endOf(Keyword.RULES, word);
        if (rules > word && !scanner.hasColonAt(rules)) {
            steps.add(new Term.Preset(steps.upTo(rules), preset), 1);
        }
        if (!hasTiles || scanner.endOf(Keyword.TENHOU, steps.start()) < end) {
            steps.add(new Term.Preset(steps.upTo(end), preset), 0);
        }
    }

    /** {@code kuitan:off}, {@code aka nashi}, {@code kiriage}. Returns false for {@code aka} with no such value. */
    boolean houseRule(Steps steps, Keyword keyword, int end) {
        for (Vocabulary.Match<Meaning> match : scanner.wordsAt(text.skip(end, ": "))) {
            Optional<HouseSwitch> position = HouseSwitch.of(match.meaning(), keyword);
            if (position.isPresent()) {
                steps.add(new Term.HouseRule(steps.upTo(match.end()), keyword, position.get()), 0);
                return true;
            }
        }
        if (keyword != Keyword.AKA && scanner.hasColonAt(end)) {
            Word typed = scanner.rawValue(end + 1);
            steps.fault(typed.end(), Options.notAmong(keyword.id(), typed, List.of("on", "off")));
        } else if (keyword != Keyword.AKA) {
            steps.add(new Term.HouseRule(steps.upTo(end), keyword, HouseSwitch.ON), 0);
        }
        return keyword != Keyword.AKA;
    }

    /** A round may have the number of its deal, which changes nothing. After a space, that number may be a count. */
    private void addWind(Steps steps, Keyword keyword, Wind wind, int end, int cost) {
        int deal = keyword == Keyword.ROUND ? endOfDeal(end) : end;
        if (deal > end) {
            steps.add(new Term.WindOf(steps.upTo(deal), keyword, wind), cost + (deal > end + 1 ? 1 : 0));
        }
        if (deal != end + 1) {
            steps.add(new Term.WindOf(steps.upTo(end), keyword, wind), cost);
        }
    }

    private int endOfDeal(int from) {
        int digit = text.skip(from, " -");
        return text.isOneOf(digit, "1234") && !text.isLetterOrDigit(digit + 1) ? digit + 1 : from;
    }
}
