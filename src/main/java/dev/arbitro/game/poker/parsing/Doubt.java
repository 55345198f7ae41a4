package dev.arbitro.game.poker.parsing;

/** How far a grouping of cards departs from the way that they were typed. */
enum Doubt {
    NONE,
    /** Cards that were typed one by one are parted: {@code Ah Kh Qs Qd}. */
    CUT,
    /** Cards that were typed apart are one group: {@code Anna: AhKh QdJd}. */
    JOINED,
    /** It would invent a player, so it is only ever offered as a repair. */
    TOO_GREAT;

    Doubt max(Doubt other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
