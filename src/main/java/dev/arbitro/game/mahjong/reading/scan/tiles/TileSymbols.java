package dev.arbitro.game.mahjong.reading.scan.tiles;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tiles that are one character: the honours' kanji, and Unicode's Mahjong Tiles. */
final class TileSymbols {
    private static final int FIRST_TILE = 0x1F000;

    /** Flowers, seasons and the joker come last. */
    private static final int LAST_TILE = 0x1F02B;

    private TileSymbols() {}

    static Optional<Term> at(Characters text, int start) {
        int point = text.codePointAt(start);
        Word word = text.word(start, start + Character.charCount(point));
        return tileOf(point)
                .map(tile -> Term.of(word, new Tiles(List.of(tile), Tiles.Form.LETTERS)))
                .or(() -> point > FIRST_TILE && point <= LAST_TILE
                        ? Optional.of(
                                Term.of(word, new Fault(TextFaults.of(MahjongError.BAD_TILE, word, "tile.unknown"))))
                        : Optional.empty());
    }

    private static Optional<Tile> tileOf(int point) {
        return Optional.ofNullable(
                switch (point) {
                    case '東', '东', FIRST_TILE -> Tile.EAST;
                    case '南', FIRST_TILE + 1 -> Tile.SOUTH;
                    case '西', FIRST_TILE + 2 -> Tile.WEST;
                    case '北', FIRST_TILE + 3 -> Tile.NORTH;
                    case '中', FIRST_TILE + 4 -> Tile.RED;
                    case '發', '発', '发', FIRST_TILE + 5 -> Tile.GREEN;
                    case '白', FIRST_TILE + 6 -> Tile.WHITE;
                    default -> numbered(point - FIRST_TILE - Suit.HONOURS.ranks());
                });
    }

    /** Unicode puts bamboo before circles. */
    private static @Nullable Tile numbered(int index) {
        return switch (Math.floorDiv(index, 9)) {
            case 0 -> Tile.of(Suit.CHARACTERS, index % 9 + 1);
            case 1 -> Tile.of(Suit.BAMBOO, index % 9 + 1);
            case 2 -> Tile.of(Suit.CIRCLES, index % 9 + 1);
            default -> null;
        };
    }
}
