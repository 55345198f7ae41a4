package dev.arbitro.game.mahjong.rules;

import java.util.List;

/**
 * One of a hand's four sets, known by its lowest tile.
 *
 * @param open whether one of its tiles came from another player
 */
public record Group(Shape shape, Tile first, boolean open) {
    /** A kan is a triplet with a fourth tile. */
    public enum Shape {
        RUN,
        TRIPLET,
        KAN
    }

    public boolean isRun() {
        return shape == Shape.RUN;
    }

    public boolean contains(Tile tile) {
        return tile.isIn(kinds());
    }

    /** Its tiles as a set of {@link Kinds}. */
    public long kinds() {
        return isRun() ? 0b111 * first.bit() : first.bit();
    }

    public List<Tile> tiles() {
        return switch (shape) {
            case RUN -> List.of(first, first.next(), first.next().next());
            case TRIPLET -> List.of(first, first, first);
            case KAN -> List.of(first, first, first, first);
        };
    }

    public Group opened() {
        return new Group(shape, first, true);
    }
}
