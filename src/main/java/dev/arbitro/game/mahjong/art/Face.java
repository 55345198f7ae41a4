package dev.arbitro.game.mahjong.art;

import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.Optional;

/** What a tile in a picture shows. */
sealed interface Face {
    record Playing(Tile tile) implements Face {}

    /** A flower or a season; it is empty for one that was only counted. */
    record Bonus(Optional<Flower> flower) implements Face {}

    default boolean isIn(long kinds) {
        return this instanceof Playing playing && playing.tile().isIn(kinds);
    }
}
