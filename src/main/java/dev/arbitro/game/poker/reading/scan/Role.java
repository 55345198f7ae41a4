package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;

/** Whose some cards are. Those from the board on are the meanings of labels. */
public enum Role implements Meaning {
    /** Nothing says whose they are. No such pile is left once the piles are laid out. */
    LOOSE,
    SEAT,
    /** Also the flop. */
    BOARD,
    TURN,
    RIVER,
    BOARD2,
    BOARD3,
    DEAD;

    public boolean isFirstBoard() {
        return this == BOARD || this == TURN || this == RIVER;
    }

    public boolean isRerun() {
        return this == BOARD2 || this == BOARD3;
    }
}
