package dev.arbitro.game.mahjong.rules;

import java.util.List;

/** A seat, or a round. East deals. */
public enum Wind {
    EAST(Tile.EAST),
    SOUTH(Tile.SOUTH),
    WEST(Tile.WEST),
    NORTH(Tile.NORTH);

    /** In the order of play. */
    public static final List<Wind> ALL = List.of(values());

    private final Tile tile;

    Wind(Tile tile) {
        this.tile = tile;
    }

    public Tile tile() {
        return tile;
    }
}
