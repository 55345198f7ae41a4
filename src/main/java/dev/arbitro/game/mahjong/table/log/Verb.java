package dev.arbitro.game.mahjong.table.log;

/** The first word after {@code /table}. The ids are stored in entries. */
public enum Verb {
    START,
    RON,
    TSUMO,
    DRAW,
    RIICHI,
    ABORT,
    CHOMBO,
    PENALTY,
    ADJUST,
    REPLACE,
    UNDO,
    SHOW,
    HISTORY,
    END,
    CANCEL,
    RESULT;

    public boolean beginsGame() {
        return this == START || this == RESULT;
    }

    /** Whether its entry holds the whole setup. */
    public boolean seatsPlayers() {
        return beginsGame() || this == REPLACE;
    }

    public boolean onlyReads() {
        return this == SHOW || this == HISTORY;
    }

    public boolean isWin() {
        return this == RON || this == TSUMO;
    }

    public boolean endsHand() {
        return isWin() || this == DRAW || this == ABORT || this == CHOMBO;
    }
}
