package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** A kind of tile to discard, and the tile acceptance of the hand without it. */
public record Discard(Tile tile, TileAcceptance acceptance) {
    /** Each kind that the hand could discard, best first: nearest to a win, then with most useful tiles. */
    public static List<Discard> allOf(Hand hand, Players players, List<Tile> onTable) {
        TileCounts concealed = TileCounts.of(hand.concealed());
        MeldedSuits melded = MeldedSuits.of(Shanten.unavailable(hand, players));
        TileCounts held = players.absentTiles().plus(hand.tiles());
        return allOf(concealed, tiles -> Shanten.of(tiles, melded), held, TileCounts.of(onTable));
    }

    /** In a game of four with other shapes than riichi's. */
    public static List<Discard> allOf(Hand hand, Set<WinningShape> shapes) {
        MeldedSuits melded = MeldedSuits.of(hand.melded());
        return allOf(
                TileCounts.of(hand.concealed()),
                tiles -> Shanten.of(tiles, melded, shapes),
                TileCounts.of(hand.tiles()),
                TileCounts.NONE);
    }

    private static List<Discard> allOf(
            TileCounts concealed, ToIntFunction<TileCounts> distance, TileCounts held, TileCounts seen) {
        return Tile.KINDS.stream()
                .filter(tile -> concealed.count(tile) > 0)
                .map(tile -> new Discard(tile, TileAcceptance.of(concealed.minus(tile), distance, held, seen)))
                .sorted(Comparator.comparing(
                        Discard::acceptance,
                        Comparator.comparingInt(TileAcceptance::shanten)
                                .thenComparingInt(acceptance -> -acceptance.usefulCopies())))
                .toList();
    }
}
