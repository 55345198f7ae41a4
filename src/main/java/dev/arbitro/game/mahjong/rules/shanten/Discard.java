package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.Comparator;
import java.util.List;

/** A kind of tile to let go, and the outlook of the hand without it. */
public record Discard(Tile tile, Outlook outlook) {
    /** Each kind that the hand could discard, best first: nearest to a win, then with most useful tiles. */
    public static List<Discard> allOf(Hand hand) {
        TileCounts concealed = TileCounts.of(hand.concealed());
        TileCounts melded = hand.melded();
        TileCounts seen = TileCounts.of(hand.tiles());
        return Tile.KINDS.stream()
                .filter(tile -> concealed.count(tile) > 0)
                .map(tile -> new Discard(tile, Outlook.of(concealed.minus(tile), melded, seen)))
                .sorted(Comparator.comparing(
                        Discard::outlook,
                        Comparator.comparingInt(Outlook::shanten).thenComparingInt(outlook -> -outlook.usefulCopies())))
                .toList();
    }
}
