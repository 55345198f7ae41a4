package dev.arbitro.game.standings;

/** The one command that spans the games. */
public final class StandingsGame {
    private StandingsGame() {}

    public static Game over(List<League> leagues) {
        return new Game(List.of(new StandingsCommand(leagues)), List.of(), Optional.empty());
    }
}
