package dev.arbitro.game.mahjong.keypad;

import dev.arbitro.game.mahjong.rules.Tile;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What one tap enters. */
enum Shape {
    RUN(3),
    TRIPLET(3),
    PAIR(2),
    SINGLE(1),
    KAN(4);

    private final int tiles;

    Shape(int tiles) {
        this.tiles = tiles;
    }

    /** How many of a hand's fourteen it takes. */
    int size() {
        return Math.min(tiles, 3);
    }

    /** The shape that begins with this tile, if there is one. */
    Optional<List<Tile>> from(Tile first) {
        if (this != RUN) {
            return Optional.of(Collections.nCopies(tiles, first));
        }
        return first.startsRun()
                ? Optional.of(IntStream.range(0, tiles)
                        .mapToObj(step -> Tile.of(first.suit(), first.rank() + step))
                        .toList())
                : Optional.empty();
    }
}
