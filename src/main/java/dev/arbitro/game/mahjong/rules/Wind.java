package dev.arbitro.game.mahjong.rules;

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
