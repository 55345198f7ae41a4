package dev.arbitro.game.mahjong.rules;

import java.util.List;
import java.util.Objects;

/** The eight bonus tiles. They are set aside when drawn, so they are no {@link Tile} of a hand. */
public enum Flower {
    PLUM,
    ORCHID,
    CHRYSANTHEMUM,
    BAMBOO,
    SPRING,
    SUMMER,
    AUTUMN,
    WINTER;

    public static final List<Flower> ALL = List.of(values());

    /** The flower, or the season, that bears a number from 1 to 4. */
    public static Flower of(boolean season, int number) {
        return ALL.get((season ? 4 : 0) + Objects.checkIndex(number - 1, 4));
    }

    public boolean isSeason() {
        return ordinal() >= 4;
    }

    public int number() {
        return ordinal() % 4 + 1;
    }

    /** East has number 1, and so on round the table. */
    public Wind seat() {
        return Wind.ALL.get(number() - 1);
    }
}
