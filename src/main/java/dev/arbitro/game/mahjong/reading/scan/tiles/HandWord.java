package dev.arbitro.game.mahjong.reading.scan.tiles;

import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;

/** The words about a hand and how it was won, in any family of mahjong. */
public enum HandWord implements Meaning {
    CHI,
    PON,
    KAN,
    ANKAN,
    OPEN,
    CLOSED,
    PAIR,
    TRIPLET,
    WIN,
    RON,
    TSUMO,
    DEALER,
    NON_DEALER,
    SEAT,
    ROUND,
    /** Before a wind it names the seat. */
    I_AM,
    /** Before the discarder. */
    FROM,
    /** Italian's "da" is also "as": it names the seat of a winner who drew the tile. */
    AS,
    /** Before the winning tile, or the discarder. */
    ON,
    /** After the discarder. */
    DISCARDED,
    /** "Myself": straight after a tile, it says that the tile was drawn. */
    ALONE,
    /** Before the tiles that the player thinks the hand waits on. */
    WAITING,
    /** "Dragon" or "wind", before or after an honour's name. */
    HONOUR_KIND,
    RED_FIVE;

    public static final Vocabulary VOCABULARY = Vocabulary.load(HandWord.class, HandWord::parse);

    record SuitName(Suit suit) implements Meaning {}

    record HonourName(Tile tile) implements Meaning {}

    @Override
    public boolean isIdle() {
        return this == ON || this == I_AM || this == ALONE || this == WAITING;
    }

    private static Meaning parse(String name) {
        String value = name.substring(name.indexOf(':') + 1);
        return switch (name.substring(0, name.indexOf(':') + 1)) {
            case "suit:" -> new SuitName(Ids.find(Suit.class, value).orElseThrow());
            case "honour:" -> new HonourName(Ids.find(Tile.class, value).orElseThrow());
            case "number:" -> new Amount(100 * Long.parseLong(value), "");
            default -> Ids.find(HandWord.class, name).orElseThrow();
        };
    }
}
