package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads tiles as {@link Notation} writes them, {@code 406m11z}, which needs no vocabulary. */
public final class CompactTiles {
    private CompactTiles() {}

    /** Empty unless everything between the two positions is such tiles. */
    public static List<Tile> between(Tokenizer text, int start, int end) {
        List<Tile> tiles = new ArrayList<>();
        for (int at = start; at < end; at++) {
            int letter = text.endOfDigits(at);
            Suit suit = letter > at && letter < end ? suitOf(text.charAt(letter)) : null;
            if (suit == null) {
                return List.of();
            }
            for (; at < letter; at++) {
                Tile tile = tileOf(text.charAt(at) - '0', suit);
                if (tile == null) {
                    return List.of();
                }
                tiles.add(tile);
            }
        }
        return tiles;
    }

    /** The digit 0 is the red five. Null for a digit that the suit lacks. */
    static @Nullable Tile tileOf(int digit, Suit suit) {
        if (digit == 0) {
            return suit.makesRuns() ? Tile.redFive(suit) : null;
        }
        return digit <= suit.ranks() ? Tile.of(suit, digit) : null;
    }

    static @Nullable Suit suitOf(char letter) {
        return switch (letter) {
            case 'm' -> Suit.CHARACTERS;
            case 'p' -> Suit.CIRCLES;
            case 's' -> Suit.BAMBOO;
            case 'z' -> Suit.HONOURS;
            default -> null;
        };
    }
}
