package dev.arbitro.game.mahjong.rules.singlesuit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.mahjong.rules.Decomposition;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SingleSuitTest {
    @Test
    void everyHandOfFourteenScoresAsCounted() {
        Map<Integer, Integer> handsByPoints = new TreeMap<>();
        forEachHand(TileCounts.NONE, 1, hand -> {
            List<ScoredHand> readings = SingleSuit.readings(hand);
            handsByPoints.merge(readings.isEmpty() ? 0 : readings.get(0).points(), 1, Integer::sum);
        });

        assertThat(handsByPoints).isEqualTo(Map.of(0, 118_800 - 13_259, 5, 7_476, 6, 3_536, 7, 1_863, 8, 384));
    }

    @Test
    void eachReadingIsFoundOnceAndUsesEveryTile() {
        forEachHand(TileCounts.NONE, 1, hand -> {
            List<Decomposition> splits = Decomposition.allOf(hand);
            Set<List<Object>> distinct = new HashSet<>();
            for (Decomposition split : splits) {
                TileCounts used = TileCounts.of(List.of(split.pair(), split.pair()));
                for (Group set : split.sets()) {
                    used = used.plus(set.tiles());
                }
                assertThat(used).isEqualTo(hand);
                assertThat(distinct.add(List.of(split.pair(), Set.copyOf(split.sets()))))
                        .isTrue();
            }
        });
    }

    private static void forEachHand(TileCounts hand, int lowestRank, Consumer<TileCounts> action) {
        if (hand.size() == Hand.FULL) {
            action.accept(hand);
            return;
        }
        for (int rank = lowestRank; rank <= 9; rank++) {
            Tile tile = Tile.of(SingleSuit.SUIT, rank);
            if (hand.count(tile) < Tile.COPIES) {
                forEachHand(hand.plus(tile), rank, action);
            }
        }
    }
}
