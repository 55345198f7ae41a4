package dev.arbitro.game.shout;

import dev.arbitro.core.Game;

/** The shout command. */
public final class ShoutGame {

    private ShoutGame() {}

    public static Game create() {
        return Game.of("shout", ShoutWords.WORDS, new ShoutCommand());
    }
}
