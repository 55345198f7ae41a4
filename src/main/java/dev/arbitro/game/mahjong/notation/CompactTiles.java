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
                int rank = text.charAt(at) - '0';
                if (rank == 0 ? !suit.makesRuns() : rank > suit.ranks()) {
                    return List.of();
                }
                tiles.add(rank == 0 ? Tile.redFive(suit) : Tile.of(suit, rank));
            }
        }
        return tiles;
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
