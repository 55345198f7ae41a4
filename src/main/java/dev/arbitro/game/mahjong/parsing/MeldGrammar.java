package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.TileRun;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The part of the grammar for melds: the word before or after the tiles, and brackets. */
final class MeldGrammar {
    private static final List<Keyword> CALL_WORDS =
            List.of(Keyword.ANKAN, Keyword.CHI, Keyword.PON, Keyword.KAN, Keyword.OPEN, Keyword.CLOSED);

    private final TermScanner scanner;
    private final Tokenizer text;

    MeldGrammar(TermScanner scanner) {
        this.scanner = scanner;
        this.text = scanner.text;
    }

    /** {@code chi:678m}, {@code pon E E E}, {@code kan 3s}. */
    void wordFirst(Steps steps, Keyword keyword, int end) {
        int before = steps.size();
        int stop = addMelds(steps, keyword, end);
        if (steps.size() == before) {
            steps.fault(
                    stop,
                    TermRefusals.badMeld(
                            steps.upTo(stop),
                            "meld." + keyword.id(),
                            text.word(Math.min(scanner.valueAfter(end), stop), stop)));
        }
    }

    /** {@code open 123m 555z}, {@code concealed 1111p}; or the word alone, about the whole hand. */
    void openOrClosed(Steps steps, Keyword keyword, int end, boolean hasTiles) {
        int before = steps.size();
        if (hasTiles) {
            addMelds(steps, keyword, end);
        }
        boolean isLabel = keyword == Keyword.CLOSED && scanner.peekRun(scanner.valueAfter(end)) != null;
        if (isLabel) {
            steps.skip(end, 1);
        } else {
            steps.add(new Term.Flag(steps.upTo(end), keyword, true), steps.size() > before ? 2 : 0);
        }
    }

    /** {@code 333s pon}. If the tiles after the word make that meld too, those are the likelier. */
    void wordLast(Steps steps, TileRun run) {
        int word = text.skip(run.end(), " (");
        if (text.isDigit(word) || scanner.wordsAt(word).isEmpty()) {
            return;
        }
        for (Keyword keyword : CALL_WORDS) {
            int end = scanner.endOf(keyword, word);
            if (end > word && !scanner.hasColonAt(end)) {
                boolean standsForAll = run.isOneTile() && keyword != Keyword.OPEN && keyword != Keyword.CLOSED;
                meldOf(keyword, standsForAll ? copies(keyword, run.first()) : run.tiles())
                        .ifPresent(meld -> steps.add(
                                new Term.Call(steps.upTo(end), meld),
                                standsForAll ? 4 : keyword == Keyword.OPEN ? 3 : 2));
                return;
            }
        }
    }

    /** Round brackets hold a called meld and square ones a concealed kan. Around words they say nothing. */
    void brackets(Steps steps, boolean hasTiles) {
        boolean round = text.charAt(steps.start()) == '(';
        int close = text.until(steps.start(), round ? ")" : "]");
        List<Tile> tiles = new ArrayList<>();
        int at = text.skip(steps.start() + 1, " ");
        for (TileRun run = hasTiles ? scanner.runAt(at) : null; run != null && at < close; run = scanner.runAt(at)) {
            tiles.addAll(run.tiles());
            at = text.skip(run.end(), " ,;-");
        }
        if (tiles.isEmpty() || at < close || (tiles.size() == 1 && close < text.length())) {
            steps.skip(steps.start() + 1, 0);
            return;
        }
        Word word = steps.upTo(Math.min(close + 1, text.length()));
        Optional<Meld> meld =
                meldOf(round ? Keyword.OPEN : Keyword.ANKAN, tiles).filter(unused -> close < text.length());
        if (meld.isPresent()) {
            steps.add(new Term.Call(word, meld.get()), 0);
        } else {
            steps.fault(word.end(), TermRefusals.badBrackets(word, round, tiles));
        }
    }

    /** Adds each meld that the word can make of the tiles after it, and returns where those tiles end. */
    private int addMelds(Steps steps, Keyword keyword, int end) {
        int size = keyword == Keyword.KAN || keyword == Keyword.ANKAN || keyword == Keyword.CLOSED ? 4 : 3;
        boolean takesOneTile = keyword == Keyword.PON || keyword == Keyword.KAN || keyword == Keyword.ANKAN;
        List<Tile> tiles = new ArrayList<>(4);
        int stop = end;
        int at = text.skip(scanner.valueAfter(end), "([");
        for (TileRun run = scanner.runAt(at); run != null; run = tiles.size() < size ? scanner.runAt(at) : null) {
            tiles.addAll(run.tiles());
            stop = run.end();
            at = text.skip(stop, " ,-");
            if (text.isDigit(stop)) {
                continue;
            }
            if (tiles.size() == 1 && takesOneTile) {
                add(steps, keyword, copies(keyword, run.first()), stop, 1);
            } else if (tiles.size() >= size) {
                add(steps, keyword, tiles, stop, 0);
            }
        }
        return tiles.isEmpty() && scanner.hasColonAt(end)
                ? scanner.rawValue(end).end()
                : text.until(stop, " ,;");
    }

    private void add(Steps steps, Keyword keyword, List<Tile> tiles, int end, int cost) {
        Optional<Meld> meld = meldOf(keyword, tiles);
        if (meld.isEmpty()) {
            return;
        }
        int word = text.skip(end, " (");
        if (keyword == Keyword.KAN && scanner.is(Keyword.CLOSED, word)) {
            steps.add(
                    new Term.Call(
                            steps.upTo(scanner.endOf(Keyword.CLOSED, word)),
                            Meld.of(Meld.Call.ANKAN, tiles).orElseThrow()),
                    cost);
        } else if (keyword == Keyword.OPEN) {
            addList(steps, new Term.Call(steps.upTo(end), meld.get()));
        } else {
            steps.add(new Term.Call(steps.upTo(end), meld.get()), cost);
        }
    }

    /** {@code melds: 123m 555z} names all the sets that follow it. */
    private void addList(Steps steps, Term.Call first) {
        List<Term> calls = new ArrayList<>(List.of(first));
        int end = first.word().end();
        for (TileRun run = scanner.peekRun(scanner.valueAfter(scanner.next(end)));
                run != null;
                run = scanner.peekRun(scanner.valueAfter(scanner.next(end)))) {
            Optional<Meld> meld = meldOf(Keyword.OPEN, run.tiles());
            if (meld.isEmpty()) {
                // More tiles follow, so the sets before them may be concealed too.
                steps.add(first, 0);
                return;
            }
            calls.add(new Term.Call(run.word(), meld.get()));
            end = run.end();
        }
        steps.add(calls, end, 0);
    }

    /** A red five that stands for its meld is only one of its tiles. */
    private static List<Tile> copies(Keyword keyword, Tile tile) {
        List<Tile> tiles = new ArrayList<>(Collections.nCopies(keyword == Keyword.PON ? 2 : 3, tile.kind()));
        tiles.add(tile);
        return tiles;
    }

    static Optional<Meld> meldOf(Keyword keyword, List<Tile> tiles) {
        return switch (keyword) {
            case CHI -> Meld.of(Meld.Call.CHI, tiles);
            case PON -> Meld.of(Meld.Call.PON, tiles);
            case KAN -> Meld.of(Meld.Call.KAN, tiles);
            case ANKAN, CLOSED -> Meld.of(Meld.Call.ANKAN, tiles);
            default -> Meld.called(tiles);
        };
    }
}
