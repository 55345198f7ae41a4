package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Lattice;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.TileRun;
import dev.arbitro.game.mahjong.rules.Players;
import java.util.List;

/**
 * Lists the ways to read a mahjong text as {@link Term}s. It refuses nothing: a command's reader keeps the readings that
 * make a legal hand. {@link TileGrammar}, {@link MeldGrammar}, {@link CountGrammar}, {@link ListGrammar} and {@link TableGrammar} have the parts.
 */
public final class TermGrammar {
    private final TermScanner scanner;
    private final Tokenizer text;
    private final boolean hasTiles;
    private final TileGrammar tiles;
    private final MeldGrammar melds;
    private final CountGrammar counts;
    private final TableGrammar table;

    private TermGrammar(Input input, Language language, boolean hasTiles) {
        this.scanner = new TermScanner(input);
        this.text = scanner.text;
        this.hasTiles = hasTiles;
        this.tiles = new TileGrammar(scanner, language);
        this.melds = new MeldGrammar(scanner);
        this.counts = new CountGrammar(scanner, hasTiles);
        this.table = new TableGrammar(scanner, hasTiles);
    }

    /** The readings of a text that may hold tiles, cheapest first. */
    public static List<Lattice.Path<Term>> withTiles(Input input, Language language) {
        List<Term> plain = PlainNotation.termsOf(input);
        return plain == null ? searchWithTiles(input, language) : List.of(new Lattice.Path<>(plain, 0));
    }

    static List<Lattice.Path<Term>> searchWithTiles(Input input, Language language) {
        return Lattice.paths(input.end(), new TermGrammar(input, language, true)::stepsAt);
    }

    /** The readings of a text in which digits are numbers, so that {@code 3h} is three han. */
    public static List<Lattice.Path<Term>> withoutTiles(Input input, Language language) {
        return Lattice.paths(input.end(), new TermGrammar(input, language, false)::stepsAt);
    }

    private List<Lattice.Step<Term>> stepsAt(int start) {
        Steps steps = new Steps(scanner, start);
        try {
            addSteps(steps, start);
        } catch (RefusalException refused) {
            steps.fault(text.until(start + 1, " "), refused.refusal());
        }
        if (steps.size() == 0) {
            addUnknown(steps, start);
        }
        return steps.toList();
    }

    private void addSteps(Steps steps, int start) {
        if (start == 0 && scanner.next(start) > start) {
            steps.skip(start, 0);
        } else if (text.isOneOf(start, "([")) {
            melds.brackets(steps, hasTiles);
        } else if (text.charAt(start) == '+') {
            tiles.plus(steps, hasTiles);
        } else {
            List<TileRun> runs = hasTiles ? scanner.runsAt(start) : List.of();
            for (int index = 0; index < runs.size(); index++) {
                tiles.loose(steps, runs.get(index), index > 0);
                melds.wordLast(steps, runs.get(index));
            }
            boolean isTiles = !runs.isEmpty();
            if (!isTiles || runs.get(0).form() != TileRun.Form.COMPACT || !text.isDigit(start)) {
                counts.numberFirst(steps, isTiles);
                table.windFirst(steps);
                addWords(steps, isTiles);
            }
        }
    }

    /** A shorter word is a less likely reading than the phrase that it begins. */
    private void addWords(Steps steps, boolean isAlsoTiles) {
        List<Vocabulary.Match<Meaning>> matches = scanner.wordsAt(steps.start());
        for (Vocabulary.Match<Meaning> match : matches) {
            steps.charge(match.end() < matches.get(0).end() ? 2 : 0);
            Word word = steps.upTo(match.end());
            if (match.meaning() instanceof Keyword keyword) {
                addKeyword(steps, keyword, match.end(), isAlsoTiles);
            } else if (match.meaning() instanceof Meaning.PresetName name) {
                table.preset(steps, name.preset(), match.end());
            } else if (match.meaning() instanceof Meaning.LimitName name) {
                counts.limit(steps, name, match.end());
            } else if (match.meaning() instanceof Meaning.YakuName name
                    && !(isAlsoTiles && scanner.isRepeatedHonour(steps.start()))) {
                steps.add(new Term.NamedYaku(word, name.yaku()), isAlsoTiles || matches.size() > 1 ? 1 : 0);
            }
        }
        steps.charge(0);
    }

    private void addKeyword(Steps steps, Keyword keyword, int end, boolean isAlsoTiles) {
        switch (keyword) {
            case FILLER -> {
                if (!isAlsoTiles || tiles.mayBeFiller(steps.start(), end)) {
                    steps.skip(end, 1);
                }
            }
            case CHI, PON, KAN, ANKAN -> melds.wordFirst(steps, keyword, end);
            case OPEN, CLOSED -> melds.openOrClosed(steps, keyword, end, hasTiles);
            case PAIR, TRIPLET -> tiles.copiesOf(steps, keyword == Keyword.PAIR ? 2 : 3, end);
            case RON, TSUMO, WIN -> {
                if (!(hasTiles && tiles.winningTile(steps, keyword, end))) {
                    table.flag(steps, keyword, end);
                }
            }
            case SANMA -> steps.add(new Term.Count(steps.upTo(end), Keyword.PLAYERS, Players.THREE.count()), 0);
            case DISCARDS -> {
                if (hasTiles) {
                    new ListGrammar(scanner).discards(steps, end);
                }
            }
            case UNUSED -> new ListGrammar(scanner).unused(steps, end);
            case DORA, URA, KITA, PLAYERS, HONBA, STICKS, HAN, FU -> counts.wordFirst(steps, keyword, end);
            case AKA -> {
                if (!table.houseRule(steps, keyword, end)) {
                    counts.wordFirst(steps, keyword, end);
                }
            }
            case SEAT, ROUND, I_AM -> table.seatOrRound(steps, keyword, end);
            case FROM -> table.discarder(steps, end);
            case RULES -> table.rules(steps, end);
            case KUITAN, KIRIAGE -> table.houseRule(steps, keyword, end);
            case NOT -> table.negation(steps, end);
            case ON, OFF, ANY, TIMES -> {}
            default -> table.flag(steps, keyword, end);
        }
    }

    private void addUnknown(Steps steps, int start) {
        int letters = text.endOfLetters(start);
        int end = text.until(start + 1, " ,;");
        boolean besideTiles = text.isDigit(letters) && letters == start + 1;
        if (text.isLetter(start) && !(hasTiles && besideTiles)) {
            steps.unknown(letters);
        } else if (hasTiles) {
            steps.fault(
                    end,
                    TermRefusals.notATile(
                            text.word(start, end),
                            text.word(start, start + Character.charCount(text.codePointAt(start)))));
        } else {
            steps.unknown(end);
        }
    }
}
