package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.Comparator;
import java.util.List;

/** A kind of tile to discard, and the tile acceptance of the hand without it. */
public record Discard(Tile tile, TileAcceptance acceptance) {
    /** Each kind that the hand could discard, best first: nearest to a win, then with most useful tiles. */
    public static List<Discard> allOf(Hand hand, Players players, List<Tile> onTable) {
        TileCounts concealed = TileCounts.of(hand.concealed());
        MeldedSuits melded = MeldedSuits.of(Shanten.unavailable(hand, players));
        TileCounts held = players.absentTiles().plus(hand.tiles());
        TileCounts seen = TileCounts.of(onTable);
        return Tile.KINDS.stream()
                .filter(tile -> concealed.count(tile) > 0)
                .map(tile -> new Discard(tile, TileAcceptance.of(concealed.minus(tile), melded, held, seen)))
                .sorted(Comparator.comparing(
                        Discard::acceptance,
                        Comparator.comparingInt(TileAcceptance::shanten)
                                .thenComparingInt(acceptance -> -acceptance.usefulCopies())))
                .toList();
    }
}
