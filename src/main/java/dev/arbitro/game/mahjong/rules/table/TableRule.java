package dev.arbitro.game.mahjong.rules.table;

/** A point on which rule sets differ over a whole game. */
public enum TableRule {
    /** Equal scores share their places and uma. Otherwise the earlier first seat is ahead. */
    SHARED_PLACES,
    /** What tied players share is split in hundreds, and earlier seats get the remainder. */
    REMAINDER_BY_SEAT,
    /** Several players can win on one discard. Otherwise only the first in turn does. */
    MULTIPLE_RON,
    TRIPLE_RON_ABORTS,
    /** Each winner of a multiple ron gets the honba, and their own stick of this hand. */
    COUNTERS_FOR_EVERY_WINNER,
    ABORTS,
    NAGASHI,
    LIABILITY_FOR_FOUR_KANS,
    /** The liable player answers for every yakuman in the hand, and not only the one that they fed. */
    LIABILITY_COVERS_ALL,
    /** On a ron the liable player pays the honba, in the discarder's place. */
    LIABLE_PAYS_HONBA_ON_RON,
    /** On a tsumo with a second yakuman, everyone shares the honba. */
    HONBA_FOLLOWS_OTHER_YAKUMAN,
    /** A score below zero ends the game, so a riichi needs 1000 points. */
    BANKRUPTCY,
    /** Up to one more round is played until somebody reaches the target, and a leading last dealer stops. */
    PLAYS_TO_TARGET,
    /** Sticks that are left at the end go to first place. Otherwise they go to nobody. */
    LEFTOVER_STICKS_TO_FIRST
}
