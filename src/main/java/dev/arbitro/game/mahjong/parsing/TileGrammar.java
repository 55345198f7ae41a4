package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TileRun;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The part of the grammar for concealed tiles and the winning tile. */
final class TileGrammar {
    private final TermScanner scanner;
    private final Tokenizer text;
    private final Language language;

    TileGrammar(TermScanner scanner, Language language) {
        this.scanner = scanner;
        this.text = scanner.text;
        this.language = language;
    }

    /** {@code 123m}, {@code chun}, {@code chun x3}. */
    void loose(Steps steps, TileRun run, boolean isDoubtful) {
        boolean isAnd = language == Language.IT && isLoneE(run);
        steps.add(new Term.Tiles(run.word(), run.tiles()), isAnd ? 2 : isDoubtful ? 1 : 0);
        if (run.isOneTile()) {
            int times = text.skip(run.end(), " ");
            int number = text.skip(scanner.endOf(Keyword.TIMES, times), " ");
            if (number > times && text.isOneOf(number, "234") && !text.isDigit(number + 1)) {
                steps.add(
                        new Term.Tiles(
                                steps.upTo(number + 1), Collections.nCopies(text.charAt(number) - '0', run.first())),
                        0);
            }
            int word = text.skip(run.end(), " ");
            for (Keyword group : List.of(Keyword.PAIR, Keyword.TRIPLET)) {
                if (scanner.is(group, word)) {
                    steps.add(
                            new Term.Tiles(
                                    steps.upTo(scanner.endOf(group, word)),
                                    Collections.nCopies(group == Keyword.PAIR ? 2 : 3, run.first())),
                            2);
                }
            }
        }
    }

    /** {@code pair of 5p}, {@code tris di est}. Before tiles that are typed in full, the word is filler. */
    void copiesOf(Steps steps, int copies, int end) {
        TileRun run = scanner.peekRun(scanner.valueAfter(end));
        if (run != null && run.isOneTile()) {
            steps.add(new Term.Tiles(steps.upTo(run.end()), Collections.nCopies(copies, run.first())), 0);
        }
        steps.skip(end, 1);
    }

    /** Before one tile, {@code +} marks the winning tile. Before anything else it is only "and". */
    void plus(Steps steps, boolean hasTiles) {
        int value = scanner.valueAfter(steps.start() + 1);
        TileRun run = hasTiles ? scanner.runAt(value) : null;
        if (run != null && run.isOneTile() && !scanner.isRepeatedHonour(value)) {
            steps.add(new Term.WinningTile(steps.upTo(run.end()), run.first()), 0);
        } else if (hasTiles && value == text.length()) {
            steps.fault(
                    value,
                    TermRefusals.of(MahjongError.BAD_TILE, steps.upTo(value), "count.plus")
                            .withRepair(() -> Fix.dropping(steps.upTo(value))));
        } else {
            steps.skip(steps.start() + 1, 0);
        }
    }

    /** {@code ron 5m}, {@code tsumo on 4m}, {@code win:5m}. Returns false if no single tile follows the word. */
    boolean winningTile(Steps steps, Keyword keyword, int end) {
        int value = scanner.valueAfter(end);
        TileRun run = scanner.peekRun(value);
        boolean labelled = scanner.hasColonAt(end);
        if (run == null
                || !run.isOneTile()
                || (!labelled && (isLoneE(run) || scanner.isRepeatedHonour(value) || text.isDigit(run.end())))) {
            return false;
        }
        List<Term> way = keyword == Keyword.WIN ? List.of() : List.of(new Term.Flag(steps.upTo(end), keyword, true));
        Word tileWord = keyword == Keyword.WIN ? steps.upTo(run.end()) : text.word(text.skip(end, " "), run.end());
        steps.add(
                Stream.concat(way.stream(), Stream.of(new Term.WinningTile(tileWord, run.first())))
                        .toList(),
                run.end(),
                0);
        if (!labelled) {
            steps.add(way, end, 1);
        }
        return true;
    }

    /** A word such as {@code e} or {@code we} is filler only if it does not stand among other wind letters. */
    boolean mayBeFiller(int start, int end) {
        TileRun after = scanner.peekRun(text.skip(end, " ,"));
        int before = text.skipBack(start, " ,") - 1;
        boolean letterBefore =
                text.isOneOf(before, "eswn") && !text.isLetterOrDigit(before - 1) && text.charAt(before - 1) != ':';
        boolean letterAfter = after != null && after.form() == TileRun.Form.HONOUR_LETTERS && after.isOneTile();
        return end > start + 1 || !(text.isUpperCase(start) || letterBefore || letterAfter);
    }

    private boolean isLoneE(TileRun run) {
        return run.word().length() == 1
                && text.charAt(run.word().position()) == 'e'
                && mayBeFiller(run.word().position(), run.end());
    }
}
