package dev.arbitro.game.poker;

import dev.arbitro.core.Game;
import dev.arbitro.game.poker.draw.CardDrawer;
import dev.arbitro.game.poker.hand.PokerCommand;
import dev.arbitro.game.poker.odds.OddsCommand;
import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.showdown.ShowdownCommand;
import java.util.List;
import java.util.Optional;

/** The poker commands and settings. */
public final class PokerGame {
    private PokerGame() {}

    public static Game create() {
        return new Game(
                List.of(new PokerCommand(), new ShowdownCommand(), new OddsCommand()),
                List.of(GameOptions.GAME, GameOptions.LOWEST),
                Optional.of(new CardDrawer()));
    }
}
