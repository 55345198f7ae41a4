package dev.arbitro.game.shout;

import dev.arbitro.core.Game;
import dev.arbitro.core.text.Bundle;

/** The shout command. */
public final class ShoutGame {

    static final Bundle WORDS = Bundle.of(ShoutGame.class, "messages");

    private ShoutGame() {}

    public static Game create() {
        return Game.of("shout", WORDS, new ShoutCommand());
    }
}
