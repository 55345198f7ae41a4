package dev.arbitro.game.poker;

import dev.arbitro.core.Game;
import dev.arbitro.game.poker.notation.TableText;
import java.util.List;
import java.util.Optional;

/** What this package brings to the referee. */
public final class PokerGame {
    private PokerGame() {}

    public static Game create() {
        return new Game(
                List.of(new PokerCommand(), new ShowdownCommand(), new OddsCommand()),
                List.of(TableText.GAME),
                Optional.of(new CardSketcher()));
    }
}
