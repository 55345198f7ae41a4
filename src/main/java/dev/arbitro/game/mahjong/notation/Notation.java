package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.StringJoiner;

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
        StringJoiner text = new StringJoiner(" ").add(spaced(Tile.sorted(hand.concealed())));
        hand.melds().forEach(meld -> text.add(of(meld)));
        return text.toString().strip();
    }

    public static String of(Meld meld) {
        return Ids.of(meld.call()) + ":" + of(meld.tiles());
    }

    /** The concealed tiles in the order given, then the melds. */
    public static String of(Hand hand) {
        StringJoiner text = new StringJoiner(" ").add(of(hand.concealed()));
        hand.melds().forEach(meld -> text.add(of(meld)));
        return text.toString();
    }

    public static String of(Wind wind) {
        return wind.name().substring(0, 1);
    }

    /** Ranks alone, for the single-suit game. */
    public static String digits(List<Tile> tiles) {
        StringBuilder text = new StringBuilder();
        for (Tile tile : tiles) {
            text.append(tile.rank());
        }
        return text.toString();
    }
}
