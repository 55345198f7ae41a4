package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;

/**
 * Why a hand does not score a yaku that its player named.
 *
 * @param held the groups of the hand that the reason points at
 * @param needed the groups that the hand lacks
 * @param instead the yaku that is scored in its place
 */
public record Objection(Reason reason, List<List<Tile>> held, List<List<Tile>> needed, Optional<HanSource> instead) {

    /** Each way in which a claim can fail. */
    public enum Reason {
        COUNTS_AS,
        UNDER_YAKUMAN,
        UNDER_RENHOU,
        OTHER_READING,
        NOT_DECLARED,
        NOT_IN_RULES,
        RENHOU_PAYS_LESS,
        NOT_SELF_DRAWN,
        OPEN_HAND,
        OPEN_TANYAO,
        HAS_KAN,
        SEVEN_PAIRS,
        THIRTEEN_ORPHANS,
        HAS_TRIPLET,
        HAS_RUN,
        NO_RUN,
        VALUE_PAIR,
        MIDDLE_WAIT,
        EDGE_WAIT,
        PAIR_WAIT,
        NOT_PAIR_WAIT,
        NOT_EVERY_WAIT,
        NO_TWIN_RUNS,
        ONE_TWIN_RUN,
        ONLY_A_PAIR,
        NO_TRIPLET,
        OTHER_WIND,
        REPEATED_PAIR,
        UNPAIRED,
        OPENED_BY_RON,
        CALLED_TRIPLET,
        FEW_TRIPLETS,
        FEW_KANS,
        LACKS_GROUPS,
        LACKS_EVERY_GROUP,
        LACKS_TILES,
        GROUP_OF_SIMPLES,
        GROUP_WITHOUT_TERMINAL,
        HAS_ORPHANS,
        HAS_SIMPLES,
        HAS_HONOURS,
        HAS_NUMBERS,
        NOT_GREEN,
        MIXED_SUITS
    }

    static Objection of(Reason reason) {
        return of(reason, List.of());
    }

    static Objection of(Reason reason, List<List<Tile>> held) {
        return of(reason, held, List.of());
    }

    static Objection of(Reason reason, List<List<Tile>> held, List<List<Tile>> needed) {
        return new Objection(reason, held, needed, Optional.empty());
    }

    static Objection countsAs(HanSource other) {
        return new Objection(Reason.COUNTS_AS, List.of(), List.of(), Optional.of(other));
    }
}
