package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Flower;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The flowers and seasons that a winner has set aside.
 *
 * @param inPlay whether the table plays with them
 * @param named which they are, where the player said more than how many
 */
public record Flowers(boolean inPlay, int count, Set<Flower> named) {
    public static final Flowers NOT_IN_PLAY = new Flowers(false, 0, Set.of());

    public static Flowers counted(int count) {
        return new Flowers(true, count, Set.of());
    }

    public static Flowers of(Collection<Flower> tiles) {
        Set<Flower> named = EnumSet.noneOf(Flower.class);
        named.addAll(tiles);
        return new Flowers(true, named.size(), Collections.unmodifiableSet(named));
    }

    /** The seasons, or the flowers proper, in order. */
    public List<Flower> of(boolean seasons) {
        return named.stream().filter(flower -> flower.isSeason() == seasons).toList();
    }
}
