package dev.arbitro.game.mahjong.reading.scan.tiles;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads honours by the letters on Arbitro's own tiles, in both languages: {@code EEE}, {@code WhWh}, {@code VVV}. */
final class HonourLetters {
    private static final String LETTERS = "eswnrobvg";
    private static final List<Tile> TILES = List.of(
            Tile.EAST, Tile.SOUTH, Tile.WEST, Tile.NORTH, Tile.RED, Tile.WEST, Tile.WHITE, Tile.GREEN, Tile.GREEN);

    private HonourLetters() {}

    /** The letters spell many words, so they must be capitals, one letter repeated, a key's value, or winds in order. */
    static Optional<Term> at(Characters text, int start) {
        int end = text.skip(start, LETTERS + "h");
        if (end == start || text.isLetter(end)) {
            return Optional.empty();
        }
        List<Tile> tiles = new ArrayList<>();
        boolean capitals = true;
        for (int at = start; at < end; at++) {
            boolean isWhite = text.charAt(at) == 'w' && text.charAt(at + 1) == 'h';
            if (text.charAt(at) == 'h' || text.isAccented(at)) {
                return Optional.empty();
            }
            tiles.add(isWhite ? Tile.WHITE : TILES.get(LETTERS.indexOf(text.charAt(at))));
            capitals &= isWhite || text.isUpperCase(at);
            at += isWhite ? 1 : 0;
        }
        boolean isRepeated = tiles.size() > 1 && Collections.frequency(tiles, tiles.get(0)) == tiles.size();
        boolean isValue = tiles.size() == 1 && text.charAt(start - 1) == ':';
        boolean areWinds = text.skip(start, "eswn") == end
                && tiles.equals(Tile.sorted(tiles))
                && !text.isLetter(start - 1)
                && !text.isDigit(end);
        return capitals || isRepeated || isValue || areWinds
                ? Optional.of(Term.of(text.word(start, end), new Tiles(tiles, Tiles.Form.LETTERS)))
                : Optional.empty();
    }
}
