package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.ArrayList;
import java.util.List;

/** The ukeire of a hand that is waiting for a tile: its shanten, and the draws that would lower it. */
public record TileAcceptance(int shanten, List<Draw> useful) {
    /** A kind of tile, and how many of it the player has not seen. */
    public record Draw(Tile tile, int copies) {}

    public static TileAcceptance of(Hand hand) {
        return of(TileCounts.of(hand.concealed()), hand.melded(), TileCounts.of(hand.tiles()));
    }

    static TileAcceptance of(TileCounts concealed, TileCounts melded, TileCounts seen) {
        int shanten = Shanten.of(concealed, melded);
        List<Draw> useful = new ArrayList<>();
        for (Tile tile : Tile.KINDS) {
            int copies = Tile.COPIES - seen.count(tile);
            if (copies > 0 && Shanten.of(concealed.plus(tile), melded) < shanten) {
                useful.add(new Draw(tile, copies));
            }
        }
        return new TileAcceptance(shanten, List.copyOf(useful));
    }

    public int usefulCopies() {
        return useful.stream().mapToInt(Draw::copies).sum();
    }
}
