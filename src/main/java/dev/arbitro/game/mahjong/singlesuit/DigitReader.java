package dev.arbitro.game.mahjong.singlesuit;

import static dev.arbitro.game.mahjong.singlesuit.SingleSuitWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads the bare digits of the single-suit game. */
final class DigitReader {
    private static final Scanner SCANNER = new Scanner(HandWord.VOCABULARY);
    private static final Reader<List<Tile>> READER = Reader.of(SCANNER, DigitReader::group);

    private DigitReader() {}

    /** Whether the text has tiles with a suit, which makes it a riichi hand. */
    static boolean hasSuits(Input input, Language language) {
        return input.text().codePoints().anyMatch(point -> point >= 'A')
                && HandReader.ofTiles(language).sketch(input).parts().all().size() > 1;
    }

    /** The tiles of a text, however many. */
    static List<Tile> tilesOf(Input input) {
        return READER.read(input, tiles -> tiles);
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

    private static List<Tile> group(Terms terms) {
        List<Tile> tiles = new ArrayList<>();
        terms.takeAll(term -> term.is(Common.PLUS) || term.is(Common.MINUS) || term.is(Common.SLASH));
        terms.each(() -> {
            Word word = terms.peek().word();
            // A word is refused as any unknown word is; a symbol, or a letter among digits, is a wrong tile.
            if (terms.peek().is(Common.DIGITS)
                    || (terms.peek().isUnknown()
                            && word.text()
                                            .codePoints()
                                            .filter(Character::isLetter)
                                            .count()
                                    < 2)
                    || terms.peek().is(Common.TIMES)) {
                terms.take();
                for (int at = word.position(); at < word.end(); at++) {
                    tiles.add(tileAt(word.source(), at, tiles));
                }
            }
        });
        return tiles;
    }

    private static Tile tileAt(String text, int at, List<Tile> earlier) {
        int rank = text.charAt(at) - '0';
        if (rank < 1 || rank > SingleSuit.SUIT.ranks()) {
            Word symbol = new Word(text, at, text.offsetByCodePoints(at, 1));
            throw Refusal.of(MahjongError.BAD_TILE, at, WORDS.say("digits.tile", symbol.quoted()))
                    .withRepair(() ->
                            rank == 0 ? Fix.choice(Text.of("0 → 5"), text.replace('0', '5')) : Fix.dropping(symbol))
                    .toException();
        }
        Tile tile = Tile.of(SingleSuit.SUIT, rank);
        if (Collections.frequency(earlier, tile) == Tile.COPIES) {
            throw Refusal.of(MahjongError.TOO_MANY_COPIES, at, WORDS.say("digits.fifth", rank))
                    .toException();
        }
        return tile;
    }
}
