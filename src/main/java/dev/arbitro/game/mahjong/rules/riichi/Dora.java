package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.List;

/** The dora or the ura dora of a hand: the indicators on the table, or the number that the player counted. */
public sealed interface Dora {
    /** The first indicator, and one for each of four kans. */
    int MAX_INDICATORS = 5;

    Dora NONE = new Indicated(List.of());

    List<Tile> indicators();

    int countIn(TileCounts tiles, Players players);

    /** Each indicator makes the tile after it a dora, and a repeated one does so again. */
    record Indicated(List<Tile> indicators) implements Dora {
        @Override
        public int countIn(TileCounts tiles, Players players) {
            int count = 0;
            for (Tile indicator : indicators) {
                count += tiles.count(players.doraAfter(indicator));
            }
            return count;
        }
    }

    /** Taken on trust. */
    record Counted(int count) implements Dora {
        @Override
        public List<Tile> indicators() {
            return List.of();
        }

        @Override
        public int countIn(TileCounts tiles, Players players) {
            return count;
        }
    }
}
