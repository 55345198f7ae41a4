package dev.arbitro.game.mahjong.singlesuit;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TileSymbols;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads the bare digits of the single-suit game. */
final class DigitReader {
    /** The last is what makes a digit an emoji keycap. */
    private static final String IGNORED = ",;[](){}\"'-+\u20E3";

    private DigitReader() {}

    /** Whether the text has a tile with a suit, which makes it a riichi hand. */
    static boolean hasSuits(Input input) {
        for (Word word : input.words()) {
            String text = word.lower();
            for (int at = 0; at < text.length(); at++) {
                boolean besideDigit = isDigitAt(text, at - 1) || isDigitAt(text, at + 1);
                if ((besideDigit && "mpsz".indexOf(text.charAt(at)) >= 0)
                        || TileSymbols.isSymbol(text.codePointAt(at))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The tiles of a text, however many. */
    static List<Tile> tilesOf(Input input) {
        List<Tile> tiles = new ArrayList<>();
        for (Word word : input.words()) {
            if (isWord(word.lower())) {
                throw TermRefusals.at(word.position(), CommonError.BAD_OPTION, "digits.word", word.quoted());
            }
            int at = 0;
            while (at < word.length()) {
                int next = word.lower().offsetByCodePoints(at, 1);
                read(word.slice(at, next), tiles);
                at = next;
            }
        }
        return tiles;
    }

    /** As {@link #tilesOf}, for a hand of thirteen or fourteen. */
    static List<Tile> hand(Input input) {
        List<Tile> tiles = tilesOf(input);
        if (tiles.size() != Hand.WAITING && tiles.size() != Hand.FULL) {
            throw TermRefusals.at(input.end(), MahjongError.TILE_COUNT, "digits.count", tiles.size());
        }
        return tiles;
    }

    private static void read(Word symbol, List<Tile> tiles) {
        char digit = symbol.lower().charAt(0);
        if (IGNORED.indexOf(digit) >= 0) {
            return;
        }
        if (digit < '1' || digit > '9') {
            throw TermRefusals.at(symbol.position(), MahjongError.BAD_TILE, "digits.tile", symbol.quoted());
        }
        Tile tile = Tile.of(SingleSuit.SUIT, digit - '0');
        if (Collections.frequency(tiles, tile) == Tile.COPIES) {
            throw TermRefusals.at(symbol.position(), MahjongError.TOO_MANY_COPIES, "digits.fifth", tile.rank());
        }
        tiles.add(tile);
    }

    private static boolean isWord(String text) {
        return text.length() > 1 && Character.isLetter(text.charAt(0)) && Character.isLetter(text.charAt(1));
    }

    private static boolean isDigitAt(String text, int at) {
        return at >= 0 && at < text.length() && Character.isDigit(text.charAt(at));
    }
}
