package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;

/** What a word about tiles means. The words themselves are in {@code words_*.txt}. */
sealed interface TileWord {
    record SuitName(Suit suit) implements TileWord {}

    record HonourName(Tile tile) implements TileWord {}

    record Numeral(int value) implements TileWord {}

    enum Modifier implements TileWord {
        HONOUR_KIND,
        RED_FIVE,
        OF
    }

    static TileWord parse(String name) {
        String value = name.substring(name.indexOf(':') + 1);
        return switch (name.substring(0, name.indexOf(':') + 1)) {
            case "suit:" -> new SuitName(Ids.find(Suit.class, value).orElseThrow());
            case "honour:" -> new HonourName(Ids.find(Tile.class, value).orElseThrow());
            case "numeral:" -> new Numeral(Integer.parseInt(value));
            default -> Ids.find(Modifier.class, name).orElseThrow();
        };
    }
}
