package dev.arbitro.game.standings;
import java.util.Optional;
import dev.arbitro.core.Game;
import dev.arbitro.core.log.League;
import java.util.List;

/** The one command that spans the games. */
public final class StandingsGame {
    private StandingsGame() {}

    public static Game over(List<League> leagues) {
        return new Game(List.of(new StandingsCommand(leagues)), List.of(), Optional.empty());
    }
}
