package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;

/** The keywords of the commands that take cards. */
public enum CardWord implements Meaning {
    BOARD,
    FLOP,
    TURN,
    RIVER,
    BOARD2,
    BOARD3,
    DEAD,
    /** Says that there is a further board: "run it twice". */
    RUN_AGAIN,
    FOLD,
    VERSUS,

    /** With a number, it is a name: {@code Player 1}. */
    PLAYER,
    PRONOUN,
    /** A name that only its place shows to be one: {@code a:}, {@code [AB]Tom:}, or {@code Ed}, which is also "and". */
    ODD_NAME,

    POT,
    /** The smallest chip. */
    CHIP,
    GAME,
    LOWEST,
    PLAYERS,
    DETAILS,

    OF,
    SUITED,
    OFFSUIT,
    ANY_HAND,

    /** It only says what the cards make. */
    HAND_NAME,
    /** The name of a hand that cards without suits cannot make. */
    FLUSH,
    ASKS_ODDS,
    NUTS,

    OTHER_GAME,
    WILD,
    JOKER;

    @Override
    public boolean isIdle() {
        return this == ASKS_ODDS;
    }
}
