package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** The ukeire of a hand that is waiting for a tile: its shanten, and the draws that would lower it. */
public record TileAcceptance(int shanten, List<Draw> useful) {

    /** A kind of tile, and how many of it the player has not seen. That is 0 if the rest lie on the table. */
    public record Draw(Tile tile, int copies) {}

    public static TileAcceptance of(Hand hand) {
        return of(hand, Players.FOUR, List.of());
    }

    /** The tiles on the table are those that the player can see outside the hand. They change only the counts. */
    public static TileAcceptance of(Hand hand, Players players, List<Tile> onTable) {
        TileCounts held = players.absentTiles().plus(hand.tiles());
        MeldedSuits melded = MeldedSuits.of(Shanten.unavailable(hand, players));
        return of(TileCounts.of(hand.concealed()), tiles -> Shanten.of(tiles, melded), held, TileCounts.of(onTable));
    }

    /** In a game of four with other shapes than riichi's. */
    public static TileAcceptance of(Hand hand, Set<WinningShape> shapes) {
        MeldedSuits melded = MeldedSuits.of(hand.melded());
        return of(
                TileCounts.of(hand.concealed()),
                tiles -> Shanten.of(tiles, melded, shapes),
                TileCounts.of(hand.tiles()),
                TileCounts.NONE);
    }

    static TileAcceptance of(
            TileCounts concealed, ToIntFunction<TileCounts> distance, TileCounts held, TileCounts onTable) {
        int shanten = distance.applyAsInt(concealed);
        List<Draw> useful = new ArrayList<>();
        for (Tile tile : Tile.KINDS) {
            int copies = Tile.COPIES - held.count(tile);
            if (copies > 0 && distance.applyAsInt(concealed.plus(tile)) < shanten) {
                useful.add(new Draw(tile, copies - onTable.count(tile)));
            }
        }
        return new TileAcceptance(shanten, List.copyOf(useful));
    }

    public List<Tile> usefulKinds() {
        return useful.stream().map(Draw::tile).toList();
    }

    public int usefulCopies() {
        return useful.stream().mapToInt(Draw::copies).sum();
    }
}
