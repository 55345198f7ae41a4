package dev.arbitro.game.poker.parsing;

/** The words of the poker grammar, by meaning. */
public enum Keyword implements Meaning {
    BOARD,
    FLOP,
    TURN,
    RIVER,
    BOARD2,
    BOARD3,
    DEAD,
    /** After a name it is a fold, and otherwise the label of dead cards. */
    MUCKED,
    FOLD,
    VERSUS,
    /** Says that there is a further board: "run it twice". */
    RUN_AGAIN,
    POT,
    /** The smallest chip. */
    CHIP,
    EACH,
    GAME,
    LOWEST,
    PLAYERS,
    /** With a number, it is a name: {@code Player 1}. */
    PLAYER,
    DETAILS,
    CURRENCY,
    OTHER_GAME,
    WILD_CARD,
    FILLER,
    /** A second meaning of a filler: with a capital, before cards, it is a player. */
    ALSO_A_NAME,
    /** A second meaning of a filler: the {@code a} before it is no ace. */
    AFTER_ARTICLE,
    /** A second meaning of a filler: one hand and a board beside it are for {@code /odds}. */
    ASKS_ODDS,
    /** A second meaning of a filler: ranks beside it may only describe a hand, as in "two pair, aces and eights". */
    HAND_NAME;

    boolean labelsBoard() {
        return compareTo(RIVER) <= 0;
    }

    boolean labelsRerun() {
        return this == BOARD2 || this == BOARD3;
    }

    /** Whether it keeps its meaning before a colon, where any other word is a player's name. */
    boolean isReserved() {
        return compareTo(FOLD) <= 0 || this == POT || this == GAME || this == LOWEST || this == CHIP;
    }
}
