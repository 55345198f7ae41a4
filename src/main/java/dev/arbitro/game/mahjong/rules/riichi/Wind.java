package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Tile;

/** A seat, or a round. East deals. */
public enum Wind {
    EAST(Tile.EAST),
    SOUTH(Tile.SOUTH),
    WEST(Tile.WEST),
    NORTH(Tile.NORTH);

    private final Tile tile;

    Wind(Tile tile) {
        this.tile = tile;
    }

    public Tile tile() {
        return tile;
    }
}
