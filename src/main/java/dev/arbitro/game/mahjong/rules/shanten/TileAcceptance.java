package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.ArrayList;
import java.util.List;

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
        return of(TileCounts.of(hand.concealed()), melded, held, TileCounts.of(onTable));
    }

    static TileAcceptance of(TileCounts concealed, MeldedSuits melded, TileCounts held, TileCounts onTable) {
        int shanten = Shanten.of(concealed, melded);
        List<Draw> useful = new ArrayList<>();
        for (Tile tile : Tile.KINDS) {
            int copies = Tile.COPIES - held.count(tile);
            if (copies > 0 && Shanten.of(concealed.plus(tile), melded) < shanten) {
                useful.add(new Draw(tile, copies - onTable.count(tile)));
            }
        }
        return new TileAcceptance(shanten, List.copyOf(useful));
    }

    public List<Tile> usefulKinds() {
        return useful.stream().map(Draw::tile).toList();
    }

    public int usefulCopies() {
        int copies = 0;
        for (Draw draw : useful) {
            copies += draw.copies();
        }
        return copies;
    }
}
