package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.stream.Collectors;

/** Writes tiles in Arbitro's own spelling. */
public final class Notation {
    private Notation() {}

    /** In the order given, with a suit letter wherever the suit changes: {@code 123m11z}. */
    public static String of(List<Tile> tiles) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            text.append(tile.isRed() ? 0 : tile.rank());
            if (i + 1 == tiles.size() || tiles.get(i + 1).suit() != tile.suit()) {
                text.append(tile.suit().letter());
            }
        }
        return text.toString();
    }

    /** With a space after each suit, where a long list can wrap: {@code 147m 25p}. */
    public static String spaced(List<Tile> tiles) {
        return of(tiles).replaceAll("(?<=[mpsz])(?=.)", " ");
    }

    /** A hand sorted, with a space after each suit. */
    public static String spaced(Hand hand) {
        return withMelds(spaced(Tile.sorted(hand.concealed())), hand);
    }

    public static String of(Meld meld) {
        return Ids.of(meld.call()) + ":" + of(meld.tiles());
    }

    /** The concealed tiles in the order given, then the melds. */
    public static String of(Hand hand) {
        return withMelds(of(hand.concealed()), hand);
    }

    /** A hand's melds, after its concealed tiles as they were written. */
    public static String withMelds(String concealed, Hand hand) {
        return hand.melds().stream()
                .map(meld -> " " + of(meld))
                .collect(Collectors.joining("", concealed, ""))
                .strip();
    }

    public static String of(Wind wind) {
        return wind.name().substring(0, 1);
    }

    /** Ranks alone, for the single-suit game. */
    public static String digits(List<Tile> tiles) {
        return tiles.stream().map(tile -> Integer.toString(tile.rank())).collect(Collectors.joining());
    }
}
