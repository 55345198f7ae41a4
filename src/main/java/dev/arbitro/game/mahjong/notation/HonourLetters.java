package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads honours by the letters on Arbitro's own tiles, in both languages: {@code EEE}, {@code WhWh}, {@code VVV}. */
final class HonourLetters {
    private static final String WINDS = "eswn";
    private static final String OTHERS = "robvg";
    private static final String LETTERS = WINDS + OTHERS + "h";
    private static final List<Tile> OTHER_TILES = List.of(Tile.RED, Tile.WEST, Tile.WHITE, Tile.GREEN, Tile.GREEN);

    private HonourLetters() {}

    /**
     * The letters from here to the end of the word, if they are all honours. {@code E S W N} count in any case. The others
     * spell too many words, so they must be capitals or one letter repeated, and not a word that the grammar knows.
     */
    static @Nullable TileRun at(Tokenizer text, int start, IntPredicate beginsWord) {
        int end = text.skip(start, LETTERS);
        if (end == start || text.isLetter(end)) {
            return null;
        }
        List<Tile> tiles = new ArrayList<>(0);
        boolean onlyWinds = true;
        boolean capitals = true;
        int at = start;
        while (at < end) {
            boolean white = text.charAt(at) == 'w' && text.charAt(at + 1) == 'h';
            int wind = white ? -1 : WINDS.indexOf(text.charAt(at));
            int other = OTHERS.indexOf(text.charAt(at));
            if ((!white && wind < 0 && other < 0) || text.isAccented(at)) {
                return null;
            }
            tiles.add(white ? Tile.WHITE : wind >= 0 ? Tile.of(Suit.HONOURS, wind + 1) : OTHER_TILES.get(other));
            onlyWinds &= wind >= 0;
            capitals &= white || text.isUpperCase(at);
            at += white ? 2 : 1;
        }
        boolean repeated = tiles.size() > 1 && Collections.frequency(tiles, tiles.get(0)) == tiles.size();
        boolean standsAlone = !text.isLetter(start - 1) && !text.isDigit(end);
        boolean counts = (onlyWinds && standsAlone) || ((capitals || repeated) && !beginsWord.test(start));
        return counts ? new TileRun(tiles, text.word(start, end), TileRun.Form.HONOUR_LETTERS) : null;
    }
}
