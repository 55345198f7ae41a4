package dev.arbitro.game.mahjong.singlesuit;

import static dev.arbitro.game.mahjong.singlesuit.SingleSuitWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.HandReader;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the bare digits of the single-suit game. */
final class DigitReader {
    /** U+20E3 follows a digit that was typed as a keycap emoji. */
    private static final String IGNORED = " ,;[](){}\"'-+/|.?!\u20E3";

    private static final Pattern SUITED = Pattern.compile("(?i)\\d[mpsz]|[mpsz]\\d|[\\x{1F000}-\\x{1F02B}]");

    private DigitReader() {}

    /** Whether the text has a tile with a suit, which makes it a riichi hand. */
    static boolean hasSuits(Input input, Language language) {
        if (input.text().codePoints().allMatch(point -> point < 'A')) {
            return false;
        }
        return SUITED.matcher(input.text()).find()
                || HandReader.sizeOf(
                                TermGrammar.withTiles(input, language).get(0).terms())
                        > 1;
    }

    /** The tiles of a text, however many. */
    static List<Tile> tilesOf(Input input) {
        Tokenizer text = new Tokenizer(input);
        List<Tile> tiles = new ArrayList<>();
        for (int at = text.skip(0, IGNORED); at < text.length(); at = text.skip(at + 1, IGNORED)) {
            if (!text.isDigit(at) || text.charAt(at) == '0') {
                throw notATile(input, text, at).toException();
            }
            Tile tile = Tile.of(SingleSuit.SUIT, text.charAt(at) - '0');
            if (Collections.frequency(tiles, tile) == Tile.COPIES) {
                throw Refusal.of(MahjongError.TOO_MANY_COPIES, at, WORDS.say("digits.fifth", tile.rank()))
                        .toException();
            }
            tiles.add(tile);
        }
        return tiles;
    }

    /** As {@link #tilesOf}, for a hand of thirteen or fourteen. */
    static List<Tile> hand(Input input) {
        List<Tile> tiles = tilesOf(input);
        if (tiles.size() != Hand.WAITING && tiles.size() != Hand.FULL) {
            throw Refusal.of(MahjongError.TILE_COUNT, input.end(), WORDS.say("digits.count", tiles.size()))
                    .withRepair(() -> Fix.of("/waits " + Notation.digits(tiles) + SingleSuit.SUIT.letter()))
                    .toException();
        }
        return tiles;
    }

    private static Refusal notATile(Input input, Tokenizer text, int at) {
        boolean isWord = text.endOfLetters(at) > at + 1;
        Word word = text.word(at, isWord ? text.endOfLetters(at) : at + Character.charCount(text.codePointAt(at)));
        return Refusal.of(
                        isWord ? CommonError.BAD_OPTION : MahjongError.BAD_TILE,
                        at,
                        WORDS.say(isWord ? "digits.word" : "digits.tile", word.quoted()))
                .withRepair(() -> Fix.of(input.text().replaceAll("[^\\d ]", "").replace('0', '5')));
    }
}
