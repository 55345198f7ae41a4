package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;

/** The keywords of the commands that take cards. */
public enum CardWord implements Meaning {

    /** Telesina's common card, which is its board. */
    VELA,
    /** It labels the board too. */
    FLOP,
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
    /** The bet that is to be called, on top of the pot. */
    BET,
    /** The same, where the pot holds it already. */
    CALL,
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
    /** It says what is assumed of cards without suits. */
    NO_FLUSH,
    ASKS_ODDS,
    /** After a number, how many cards would win. */
    OUTS,
    NUTS,

    OTHER_GAME,
    WILD,
    JOKER,
    JOKERS,

    BUG,
    COPIES,
    NATURAL,
    /** Either the wild rank or a pair. */
    WITH_DEUCES,
    /** Wilds that depend on the player or the deal. */
    WILD_BY_DEAL,
    COLOURED_JOKER,
    ON,
    OFF;

    @Override
    public boolean isIdle() {
        return this == ASKS_ODDS;
    }
}
