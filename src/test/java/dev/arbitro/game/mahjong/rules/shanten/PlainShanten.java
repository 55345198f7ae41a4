package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Shanten by its definition: the fewest tiles that any winning hand would still need, less one. */
final class PlainShanten {
    private static final List<List<Tile>> SETS = Tile.KINDS.stream()
            .flatMap(tile -> Stream.of(Group.Shape.TRIPLET, Group.Shape.RUN)
                    .filter(shape -> shape != Group.Shape.RUN || tile.startsRun())
                    .map(shape -> new Group(shape, tile, false).tiles()))
            .toList();

    private final int[] held = new int[Tile.KINDS.size()];
    private final int[] melded = new int[Tile.KINDS.size()];
    private final int[] wanted = new int[Tile.KINDS.size()];
    private int fewest = Integer.MAX_VALUE;

    private PlainShanten() {}

    static int of(Hand hand) {
        PlainShanten search = new PlainShanten();
        hand.concealed().forEach(tile -> search.held[tile.kind().ordinal()]++);
        hand.melds()
                .forEach(meld ->
                        meld.tiles().forEach(tile -> search.melded[tile.kind().ordinal()]++));
        int sets = hand.concealed().size() / 3;
        for (Tile pair : Tile.KINDS) {
            search.want(List.of(pair, pair), 0, sets, 0);
        }
        if (sets == 4) {
            search.wantSevenPairs();
            search.wantThirteenOrphans();
        }
        return search.fewest - 1;
    }

    private void want(List<Tile> group, int missingBefore, int setsLeft, int firstSet) {
        int missing = missingBefore;
        boolean exists = true;
        for (Tile tile : group) {
            int kind = tile.ordinal();
            wanted[kind]++;
            missing += wanted[kind] > held[kind] ? 1 : 0;
            exists &= wanted[kind] + melded[kind] <= Tile.COPIES;
        }
        if (exists && missing < fewest) {
            if (setsLeft == 0) {
                fewest = missing;
            }
            for (int set = firstSet; setsLeft > 0 && set < SETS.size(); set++) {
                want(SETS.get(set), missing, setsLeft - 1, set);
            }
        }
        group.forEach(tile -> wanted[tile.ordinal()]--);
    }

    private void wantSevenPairs() {
        int missing = Arrays.stream(held)
                .map(copies -> Math.max(0, 2 - copies))
                .sorted()
                .limit(7)
                .sum();
        fewest = Math.min(fewest, missing);
    }

    private void wantThirteenOrphans() {
        List<Tile> orphans =
                Tile.KINDS.stream().filter(tile -> tile.isIn(Kinds.ORPHANS)).toList();
        for (Tile pair : orphans) {
            int missing = orphans.stream()
                    .mapToInt(tile -> Math.max(0, (tile == pair ? 2 : 1) - held[tile.ordinal()]))
                    .sum();
            fewest = Math.min(fewest, missing);
        }
    }
}
