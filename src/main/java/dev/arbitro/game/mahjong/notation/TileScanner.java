package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;

/** Reads tiles in every spelling: {@code 123m}, {@code m123}, {@code r5m}, {@code EEE}, kanji and Unicode tiles. */
public final class TileScanner {
    private static final Bundle WORDS = Bundle.of(TileScanner.class, "messages");
    private static final String SUIT_LETTERS = "mpsz";
    private static final String WIND_LETTERS = "eswn";
    private static final String GAPS = " ,;";
    private static final Pattern ONE_TILE = Pattern.compile("\\D|r?\\d[mpsz]|[mpsz]r?\\d");
    private static final Suit[] SUITS = Suit.values();

    private final Word word;
    private final String text;
    private final ObjIntConsumer<Tile> sink;

    private TileScanner(Word word, ObjIntConsumer<Tile> sink) {
        this.word = word;
        this.text = word.lower();
        this.sink = sink;
    }

    public static List<Tile> tilesOf(Word word) {
        List<Tile> tiles = new ArrayList<>();
        scan(word, (tile, position) -> tiles.add(tile));
        return tiles;
    }

    /** Hands over each tile with its position in the input, until the word ends or holds something else. */
    public static void scan(Word word, ObjIntConsumer<Tile> sink) {
        TileScanner scanner = new TileScanner(word, sink);
        int at = 0;
        while (at < word.length()) {
            at = scanner.readAt(at);
        }
    }

    /** Whether a word sets out to be tiles, so that a fault in it is a bad tile rather than an unknown word. */
    public static boolean looksLikeTiles(String text) {
        if (text.isEmpty()) {
            return false;
        }
        int rank = SUIT_LETTERS.indexOf(text.charAt(0)) >= 0 ? 1 : 0;
        return endOfRanks(text, rank) > rank || TileSymbols.isSymbol(text.codePointAt(0)) || endOfWinds(text, 0) > 0;
    }

    /** One symbol or wind letter, or one rank with its suit. */
    public static boolean looksLikeOneTile(String text) {
        return text.length() <= "r5m".length()
                && looksLikeTiles(text)
                && ONE_TILE.matcher(text).matches();
    }

    /** Reads one symbol, or the tiles that share a suit letter, and returns where they end. */
    private int readAt(int at) {
        int point = text.codePointAt(at);
        int next = at + Character.charCount(point);
        if (GAPS.indexOf(point) >= 0) {
            return next;
        }
        int ranksEnd = endOfRanks(text, at);
        if (ranksEnd > at) {
            Suit suit = suitAt(ranksEnd).orElseThrow(() -> noSuit(at, ranksEnd));
            emitRanks(at, ranksEnd, suit);
            return ranksEnd + 1;
        }
        Optional<Suit> leading = suitAt(at);
        if (leading.isPresent() && endOfRanks(text, next) > next) {
            emitRanks(next, endOfRanks(text, next), leading.get());
            return endOfRanks(text, next);
        }
        int windsEnd = endOfWinds(text, at);
        for (int wind = at; wind < windsEnd; wind++) {
            emit(Tile.of(Suit.HONOURS, WIND_LETTERS.indexOf(text.charAt(wind)) + 1), wind);
        }
        if (windsEnd > at) {
            return windsEnd;
        }
        emit(TileSymbols.tileOf(point).orElseThrow(() -> noTile(at, next)), at);
        return next;
    }

    private void emitRanks(int from, int to, Suit suit) {
        int at = from;
        while (at < to) {
            boolean marked = text.charAt(at) == 'r';
            int end = at + (marked ? 2 : 1);
            int rank = text.charAt(end - 1) - '0';
            boolean red = marked ? rank == 5 : rank == 0;
            if (red ? !suit.makesRuns() : marked || rank > suit.ranks()) {
                String key = marked && !red ? "tile.red" : "tile.honour";
                throw badTile(word.position() + at, key, text.substring(at, end) + suit.letter());
            }
            emit(red ? Tile.redFive(suit) : Tile.of(suit, rank), at);
            at = end;
        }
    }

    private void emit(Tile tile, int at) {
        sink.accept(tile, word.position() + at);
    }

    private Optional<Suit> suitAt(int at) {
        int suit = at < text.length() ? SUIT_LETTERS.indexOf(text.charAt(at)) : -1;
        return suit < 0 ? Optional.empty() : Optional.of(SUITS[suit]);
    }

    /** Ranks are digits, each perhaps after an {@code r} for red. */
    private static int endOfRanks(String text, int from) {
        int at = from;
        while (isDigitAt(text, at) || (text.startsWith("r", at) && isDigitAt(text, at + 1))) {
            at++;
        }
        return at;
    }

    /** Wind letters count only in a word of their own, because {@code s} is also a suit. */
    private static int endOfWinds(String text, int from) {
        int at = from;
        while (at < text.length() && WIND_LETTERS.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return isGapAt(text, from - 1) && isGapAt(text, at) ? at : from;
    }

    private static boolean isGapAt(String text, int at) {
        return at < 0 || at == text.length() || GAPS.indexOf(text.charAt(at)) >= 0;
    }

    private static boolean isDigitAt(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private RefusalException noSuit(int from, int to) {
        return badTile(
                word.position() + to, "tile.suitless", word.slice(from, to).quoted());
    }

    private RefusalException noTile(int from, int to) {
        Text symbol = word.slice(from, to).quoted();
        return to - from == word.length()
                ? badTile(word.position(), "tile.unknown", symbol)
                : badTile(word.position() + from, "tile.unknown-in", symbol, word.quoted());
    }

    private static RefusalException badTile(int position, String key, Object... arguments) {
        return Refusal.of(MahjongError.BAD_TILE, position, WORDS.say(key, arguments))
                .toException();
    }
}
