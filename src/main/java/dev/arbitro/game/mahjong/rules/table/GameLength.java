package dev.arbitro.game.mahjong.rules.table;

/** The last scheduled round. */
public enum GameLength {
    EAST(1),
    SOUTH(2);

    private final int rounds;

    GameLength(int rounds) {
        this.rounds = rounds;
    }

    int rounds() {
        return rounds;
    }
}
