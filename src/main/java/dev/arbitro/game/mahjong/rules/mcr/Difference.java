package dev.arbitro.game.mahjong.rules.mcr;

import static dev.arbitro.game.mahjong.rules.mcr.Fan.CONCEALED_KONG;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.DOUBLE_PUNG;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.FULLY_CONCEALED_HAND;
import static dev.arbitro.game.mahjong.rules.mcr.Fan.HALF_FLUSH;

import java.util.List;

/** A point on which the Chinese reading, which follows the rules of 1998, scores otherwise than the Green Book. */
public enum Difference {
    /** A hand that is always concealed adds only self-drawn when it is, not fully concealed hand. */
    SELF_DRAWN_ONLY,
    /** Two concealed kongs are worth 6, not 8. */
    TWO_CONCEALED_KONGS,
    /** One melded and one concealed kong are worth 5, not 6. */
    MIXED_KONGS,
    /** All green does not add half flush. */
    ALL_GREEN,
    /** All terminals does not add double pung. */
    ALL_TERMINALS,
    /** Nine gates contains only one terminal pung, so a second counts. */
    NINE_GATES,
    /** Three or four kongs add no fan for concealed kongs. The Green Book's side is unconfirmed. */
    CONCEALED_AMONG_KONGS,
    /** A second wait spoils a wait fan even if the winner holds all four of it. The Green Book's side is unconfirmed. */
    FIFTH_COPY;

    /** What a fan excludes on this point, beyond its row in {@link Exclusions}. */
    List<Fan> excludedBy(Fan fan) {
        return switch (fan) {
            case NINE_GATES,
                    THIRTEEN_ORPHANS,
                    FOUR_CONCEALED_PUNGS,
                    SEVEN_SHIFTED_PAIRS,
                    SEVEN_PAIRS,
                    GREATER_HONORS_AND_KNITTED_TILES,
                    LESSER_HONORS_AND_KNITTED_TILES -> on(SELF_DRAWN_ONLY, FULLY_CONCEALED_HAND);
            case ALL_GREEN -> on(ALL_GREEN, HALF_FLUSH);
            case ALL_TERMINALS -> on(ALL_TERMINALS, DOUBLE_PUNG);
            case THREE_KONGS, FOUR_KONGS -> on(CONCEALED_AMONG_KONGS, Fan.TWO_CONCEALED_KONGS, CONCEALED_KONG);
            default -> List.of();
        };
    }

    private List<Fan> on(Difference point, Fan... excluded) {
        return this == point ? List.of(excluded) : List.of();
    }
}
