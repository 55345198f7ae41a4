package dev.arbitro.game.mahjong.fourteen;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningHand;
import java.util.List;

/** A win in any family: fourteen tiles that a text may mean, with all else that it says. */
public interface Candidate {

    WinningHand tiles();

    /** The kinds that the hand may have been won on, if the text does not say. */
    default List<Tile> possibleWinningTiles() {
        return tiles().isTileAssumed() ? Kinds.tilesOf(Kinds.of(tiles().full().concealed())) : List.of();
    }

    /** Whether the tiles are a winning shape that goes with the rest. */
    boolean isComplete();

    /** The command line that asks about it. */
    String line();

    /** The line that asks what other tiles wait for, at the same table. */
    String waitsLine(Hand hand);
}
