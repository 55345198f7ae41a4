package dev.arbitro.game.mahjong.rules.mcr;

import static dev.arbitro.game.mahjong.rules.Kinds.ofRanks;
import static dev.arbitro.game.mahjong.rules.WinningShape.ANY_SEVEN_PAIRS;
import static dev.arbitro.game.mahjong.rules.WinningShape.HONOURS_AND_KNITTED;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.BONUS_TILES;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.CHOWS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.CONCEALED_KONGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.CONCEALED_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.DRAGONS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.DRAGON_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.HOGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.HONOURS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.KNITTED_TILES;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.KONGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.MELDED_SETS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.PLAIN_ORPHAN_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.RANKS_IN_A_ROW;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.ROUND_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.SEAT_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.SUITS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.TERMINALS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.WINDS;
import static dev.arbitro.game.mahjong.rules.chinese.Measure.WIND_PUNGS;
import static dev.arbitro.game.mahjong.rules.chinese.Need.between;
import static dev.arbitro.game.mahjong.rules.chinese.Need.each;
import static dev.arbitro.game.mahjong.rules.chinese.Need.exactly;
import static dev.arbitro.game.mahjong.rules.chinese.Need.inEverySet;
import static dev.arbitro.game.mahjong.rules.chinese.Need.no;
import static dev.arbitro.game.mahjong.rules.chinese.Need.only;
import static dev.arbitro.game.mahjong.rules.chinese.Need.pairOf;
import static dev.arbitro.game.mahjong.rules.chinese.Need.shaped;
import static dev.arbitro.game.mahjong.rules.chinese.Need.soleWait;
import static dev.arbitro.game.mahjong.rules.chinese.Need.some;
import static dev.arbitro.game.mahjong.rules.chinese.Need.wonBy;
import static dev.arbitro.game.mahjong.rules.mcr.Link.Suits.MIXED;
import static dev.arbitro.game.mahjong.rules.mcr.Link.Suits.PURE;
import static dev.arbitro.game.mahjong.rules.mcr.Link.chows;
import static dev.arbitro.game.mahjong.rules.mcr.Link.pungs;
import static dev.arbitro.game.mahjong.rules.mcr.Link.terminalChows;

import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.WinningShape;
import dev.arbitro.game.mahjong.rules.chinese.Arrangement;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Need;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The 81 fan, in the book's order. {@link Exclusions} says which remove which. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
public enum Fan implements Pattern {
    BIG_FOUR_WINDS(88, exactly(4, WIND_PUNGS)),
    BIG_THREE_DRAGONS(88, exactly(3, DRAGON_PUNGS)),
    ALL_GREEN(88, only(Kinds.GREENS)),
    NINE_GATES(88, exactly(1, SUITS), no(HONOURS), no(MELDED_SETS), new Need.Gates(true)),
    FOUR_KONGS(88, exactly(4, KONGS)),
    SEVEN_SHIFTED_PAIRS(88, shaped(ANY_SEVEN_PAIRS), exactly(1, SUITS), no(HONOURS), exactly(7, RANKS_IN_A_ROW)),
    THIRTEEN_ORPHANS(
            88, shaped(WinningShape.THIRTEEN_ORPHANS), only(Kinds.ORPHANS), exactly(3, SUITS), exactly(7, HONOURS)),

    ALL_TERMINALS(64, only(Kinds.TERMINALS)),
    LITTLE_FOUR_WINDS(64, exactly(3, WIND_PUNGS), pairOf(Kinds.WINDS)),
    LITTLE_THREE_DRAGONS(64, exactly(2, DRAGON_PUNGS), pairOf(Kinds.DRAGONS)),
    ALL_HONORS(64, only(Kinds.HONOURS)),
    FOUR_CONCEALED_PUNGS(64, exactly(4, CONCEALED_PUNGS)),
    PURE_TERMINAL_CHOWS(64, terminalChows(PURE)),

    QUADRUPLE_CHOW(48, chows(4, PURE, 0)),
    FOUR_PURE_SHIFTED_PUNGS(48, pungs(4, PURE, 1)),

    FOUR_PURE_SHIFTED_CHOWS(32, chows(4, PURE, 1, 2)),
    THREE_KONGS(32, exactly(3, KONGS)),
    ALL_TERMINALS_AND_HONORS(32, only(Kinds.ORPHANS), some(TERMINALS), some(HONOURS)),

    SEVEN_PAIRS(24, shaped(ANY_SEVEN_PAIRS)),
    GREATER_HONORS_AND_KNITTED_TILES(24, shaped(HONOURS_AND_KNITTED), exactly(7, HONOURS), exactly(3, SUITS)),
    ALL_EVEN_PUNGS(24, exactly(4, PUNGS), only(ofRanks(2, 4, 6, 8))),
    FULL_FLUSH(24, exactly(1, SUITS), no(HONOURS)),
    PURE_TRIPLE_CHOW(24, chows(3, PURE, 0)),
    PURE_SHIFTED_PUNGS(24, pungs(3, PURE, 1)),
    UPPER_TILES(24, only(ofRanks(7, 8, 9))),
    MIDDLE_TILES(24, only(ofRanks(4, 5, 6))),
    LOWER_TILES(24, only(ofRanks(1, 2, 3))),

    PURE_STRAIGHT(16, chows(3, PURE, 3)),
    THREE_SUITED_TERMINAL_CHOWS(16, terminalChows(MIXED)),
    PURE_SHIFTED_CHOWS(16, chows(3, PURE, 1, 2)),
    ALL_FIVES(16, inEverySet(ofRanks(5)), only(ofRanks(3, 4, 5, 6, 7))),
    TRIPLE_PUNG(16, pungs(3, MIXED, 0)),
    THREE_CONCEALED_PUNGS(16, exactly(3, CONCEALED_PUNGS)),

    LESSER_HONORS_AND_KNITTED_TILES(12, shaped(HONOURS_AND_KNITTED), between(5, 6, HONOURS), exactly(3, SUITS)),
    KNITTED_STRAIGHT(12, exactly(3, SUITS), exactly(9, KNITTED_TILES)),
    UPPER_FOUR(12, only(ofRanks(6, 7, 8, 9))),
    LOWER_FOUR(12, only(ofRanks(1, 2, 3, 4))),
    BIG_THREE_WINDS(12, exactly(3, WIND_PUNGS)),

    MIXED_STRAIGHT(8, chows(3, MIXED, 3)),
    REVERSIBLE_TILES(
            8,
            only(Kinds.of(Suit.CIRCLES, 1, 2, 3, 4, 5, 8, 9)
                    | Kinds.of(Suit.BAMBOO, 2, 4, 5, 6, 8, 9)
                    | Tile.WHITE.bit())),
    MIXED_TRIPLE_CHOW(8, chows(3, MIXED, 0)),
    MIXED_SHIFTED_PUNGS(8, pungs(3, MIXED, 1)),
    /** It needs that there is no other fan but flowers, which only the tally can tell. */
    CHICKEN_HAND(8),
    LAST_TILE_DRAW(8, wonBy(Circumstance.LAST_DRAW)),
    LAST_TILE_CLAIM(8, wonBy(Circumstance.LAST_DISCARD)),
    OUT_WITH_REPLACEMENT_TILE(8, wonBy(Circumstance.REPLACEMENT)),
    ROBBING_THE_KONG(8, wonBy(Circumstance.ROBBED_KONG)),
    TWO_CONCEALED_KONGS(8, exactly(2, CONCEALED_KONGS)),

    ALL_PUNGS(6, exactly(4, PUNGS)),
    HALF_FLUSH(6, exactly(1, SUITS), some(HONOURS)),
    MIXED_SHIFTED_CHOWS(6, chows(3, MIXED, 1)),
    ALL_TYPES(6, exactly(3, SUITS), some(WINDS), some(DRAGONS)),
    MELDED_HAND(6, exactly(4, MELDED_SETS), wonBy(Circumstance.DISCARD)),
    TWO_DRAGON_PUNGS(6, exactly(2, DRAGON_PUNGS)),

    OUTSIDE_HAND(4, inEverySet(Kinds.ORPHANS)),
    FULLY_CONCEALED_HAND(4, no(MELDED_SETS), wonBy(Circumstance.SELF_DRAWN)),
    TWO_MELDED_KONGS(4, exactly(2, KONGS), between(0, 1, CONCEALED_KONGS)),
    LAST_TILE(4, wonBy(Circumstance.LAST_COPY)),

    DRAGON_PUNG(2, some(DRAGON_PUNGS)),
    PREVALENT_WIND(2, some(ROUND_PUNGS)),
    SEAT_WIND(2, some(SEAT_PUNGS)),
    CONCEALED_HAND(2, no(MELDED_SETS), wonBy(Circumstance.DISCARD)),
    ALL_CHOWS(2, exactly(4, CHOWS), no(HONOURS)),
    TILE_HOG(2, each(HOGS)),
    DOUBLE_PUNG(2, pungs(2, MIXED, 0)),
    TWO_CONCEALED_PUNGS(2, exactly(2, CONCEALED_PUNGS)),
    CONCEALED_KONG(2, exactly(1, CONCEALED_KONGS)),
    ALL_SIMPLES(2, only(Kinds.SIMPLES)),

    PURE_DOUBLE_CHOW(1, chows(2, PURE, 0)),
    MIXED_DOUBLE_CHOW(1, chows(2, MIXED, 0)),
    SHORT_STRAIGHT(1, chows(2, PURE, 3)),
    TWO_TERMINAL_CHOWS(1, chows(2, PURE, 6)),
    PUNG_OF_TERMINALS_OR_HONORS(1, each(PLAIN_ORPHAN_PUNGS)),
    MELDED_KONG(1, exactly(1, KONGS), no(CONCEALED_KONGS)),
    ONE_VOIDED_SUIT(1, exactly(2, SUITS)),
    NO_HONORS(1, only(Kinds.NUMBERS)),
    EDGE_WAIT(1, soleWait(Wait.PENCHAN)),
    CLOSED_WAIT(1, soleWait(Wait.KANCHAN)),
    SINGLE_WAIT(1, soleWait(Wait.TANKI)),
    SELF_DRAWN(1, wonBy(Circumstance.SELF_DRAWN)),
    FLOWER_TILES(1, each(BONUS_TILES));

    public static final List<Fan> ALL = List.of(values());

    private final int points;
    private final List<Need> needs;
    private final @Nullable Link link;

    Fan(int points, Need... needs) {
        this.points = points;
        this.needs = List.of(needs);
        this.link = null;
    }

    Fan(int points, Link link) {
        this.points = points;
        this.needs = link.needs();
        this.link = link;
    }

    /** In the Green Book. */
    public int points() {
        return points;
    }

    /** Whether it joins sets to each other, so that {@link Links} decides whether it counts. */
    public boolean isLinking() {
        return link != null;
    }

    Optional<Link> link() {
        return Optional.ofNullable(link);
    }

    @Override
    public List<Need> needs() {
        return needs;
    }

    @Override
    public int maxTimes() {
        return switch (this) {
            case FLOWER_TILES -> Flower.ALL.size();
            case PUNG_OF_TERMINALS_OR_HONORS -> 4;
            case TILE_HOG -> 3;
            default -> link != null && link.size() == 2 ? 2 : 1;
        };
    }

    @Override
    public List<List<Tile>> groups(Arrangement hand) {
        return link == null ? Pattern.super.groups(hand) : new Links(hand).groupsOf(this);
    }
}
