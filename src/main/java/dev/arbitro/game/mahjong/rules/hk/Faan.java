package dev.arbitro.game.mahjong.rules.hk;

import static dev.arbitro.game.mahjong.rules.chinese.Measure.BONUS_TILES;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.CHOWS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.CONCEALED_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.DRAGON_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.FLOWERS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.HONOURS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.KONGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.MELDED_SETS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.OWN_FLOWERS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.OWN_SEASONS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.ROUND_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.SEASONS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.SEAT_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.SUITS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.WIND_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Need.each;
import static dev.arbitro.game.mahjong.rules.chinese.Need.exactly;
import static dev.arbitro.game.mahjong.rules.chinese.Need.no;
import static dev.arbitro.game.mahjong.rules.chinese.Need.only;
import static dev.arbitro.game.mahjong.rules.chinese.Need.pairOf;
import static dev.arbitro.game.mahjong.rules.chinese.Need.shaped;
import static dev.arbitro.game.mahjong.rules.chinese.Need.some;
import static dev.arbitro.game.mahjong.rules.chinese.Need.wonBy;

import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.WinningShape;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Need;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import java.util.List;
import java.util.OptionalInt;

/** The patterns: first the limit hands, and then those that add up. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
public enum Faan implements Pattern {
    HEAVENLY_HAND(wonBy(Circumstance.FIRST_DRAW)),
    EARTHLY_HAND(wonBy(Circumstance.FIRST_DISCARD)),
    THIRTEEN_ORPHANS(shaped(WinningShape.THIRTEEN_ORPHANS)),
    BIG_FOUR_WINDS(exactly(4, WIND_PUNGS)),
    LITTLE_FOUR_WINDS(exactly(3, WIND_PUNGS), pairOf(Kinds.WINDS)),
    ALL_HONORS(only(Kinds.HONOURS)),
    ALL_TERMINALS(only(Kinds.TERMINALS)),
    FOUR_KONGS(exactly(4, KONGS)),
    FOUR_CONCEALED_PUNGS(exactly(4, CONCEALED_PUNGS)),
    NINE_GATES(exactly(1, SUITS), no(HONOURS), no(MELDED_SETS), no(KONGS), new Need.Gates(false)),

    BIG_THREE_DRAGONS(8, exactly(3, DRAGON_PUNGS)),
    FULL_FLUSH(7, exactly(1, SUITS), no(HONOURS)),
    LITTLE_THREE_DRAGONS(5, exactly(2, DRAGON_PUNGS), pairOf(Kinds.DRAGONS)),
    SEVEN_PAIRS(4, shaped(WinningShape.SEVEN_PAIRS)),
    HALF_FLUSH(3, exactly(1, SUITS), some(HONOURS)),
    ALL_PUNGS(3, exactly(4, PUNGS)),
    ALL_TERMINALS_AND_HONORS(1, exactly(4, PUNGS), only(Kinds.ORPHANS)),
    ALL_CHOWS(1, exactly(4, CHOWS)),
    DRAGON_PUNG(1, each(DRAGON_PUNGS)),
    SEAT_WIND(1, some(SEAT_PUNGS)),
    PREVALENT_WIND(1, some(ROUND_PUNGS)),
    CONCEALED_HAND(1, no(MELDED_SETS)),
    SELF_DRAWN(1, wonBy(Circumstance.SELF_DRAWN)),
    OUT_WITH_REPLACEMENT_TILE(1, wonBy(Circumstance.REPLACEMENT)),
    ROBBING_THE_KONG(1, wonBy(Circumstance.ROBBED_KONG)),
    LAST_TILE_DRAW(1, wonBy(Circumstance.LAST_DRAW)),
    LAST_TILE_CLAIM(1, wonBy(Circumstance.LAST_DISCARD)),
    ALL_FLOWERS(2, exactly(4, FLOWERS), some(BONUS_TILES)),
    ALL_SEASONS(2, exactly(4, SEASONS), some(BONUS_TILES)),
    OWN_FLOWER(1, some(OWN_FLOWERS), some(BONUS_TILES)),
    OWN_SEASON(1, some(OWN_SEASONS), some(BONUS_TILES)),
    NO_FLOWERS(1, new Need.FlowersInPlay(), no(BONUS_TILES));

    public static final List<Faan> ALL = List.of(values());

    private final OptionalInt faan;
    private final List<Need> needs;

    Faan(Need... needs) {
        this.faan = OptionalInt.empty();
        this.needs = List.of(needs);
    }

    Faan(int faan, Need... needs) {
        this.faan = OptionalInt.of(faan);
        this.needs = List.of(needs);
    }

    /** A limit hand is worth the limit, whatever that is. */
    public boolean isLimitHand() {
        return faan.isEmpty();
    }

    public boolean isAboutFlowers() {
        return compareTo(ALL_FLOWERS) >= 0;
    }

    int worth(int limit) {
        return faan.orElse(limit);
    }

    /** The patterns that it contains, and so replaces. */
    List<Faan> replaced() {
        return switch (this) {
            case BIG_THREE_DRAGONS, LITTLE_THREE_DRAGONS -> List.of(DRAGON_PUNG);
            case ALL_FLOWERS -> List.of(OWN_FLOWER);
            case ALL_SEASONS -> List.of(OWN_SEASON);
            default -> List.of();
        };
    }

    @Override
    public List<Need> needs() {
        return needs;
    }

    @Override
    public int maxTimes() {
        return this == DRAGON_PUNG ? 2 : 1;
    }
}
