package dev.arbitro.game.mahjong.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the six ways to give 147, 258 and 369 a suit each. */
public record Knit(List<List<Tile>> strands, TileCounts nine, TileCounts withHonours) {
    public static final List<Knit> ALL = IntStream.range(0, 3)
            .boxed()
            .flatMap(first -> Stream.of(of(first, 1), of(first, 2)))
            .toList();

    private static Knit of(int firstSuit, int step) {
        List<List<Tile>> strands = IntStream.range(0, 3)
                .mapToObj(strand -> strand(Suit.values()[(firstSuit + strand * step) % 3], strand + 1))
                .toList();
        TileCounts nine = TileCounts.of(strands.stream().flatMap(List::stream).toList());
        return new Knit(strands, nine, nine.plus(Kinds.tilesOf(Kinds.HONOURS)));
    }

    private static List<Tile> strand(Suit suit, int rank) {
        return List.of(Tile.of(suit, rank), Tile.of(suit, rank + 3), Tile.of(suit, rank + 6));
    }

    /** The one whose nine tiles are all among these. Fourteen tiles cannot hold two. */
    public static Optional<Knit> within(TileCounts tiles) {
        return sharing(tiles, 9);
    }

    /** One of which these tiles have at least so many of the nine. */
    static Optional<Knit> sharing(TileCounts tiles, int count) {
        if (tiles.kinds() >= count) {
            for (int index = 0; index < ALL.size(); index++) {
                if (tiles.kindsShared(ALL.get(index).nine) >= count) {
                    return Optional.of(ALL.get(index));
                }
            }
        }
        return Optional.empty();
    }

    /** The one that has all these tiles, if they are different and each is an honour or knitted. */
    public static Optional<Knit> around(TileCounts tiles) {
        return ALL.stream()
                .filter(knit -> tiles.kindsShared(knit.withHonours) == tiles.size())
                .findFirst();
    }
}
