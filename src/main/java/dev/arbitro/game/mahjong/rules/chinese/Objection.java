package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;

/**
 * Why a hand does not score a pattern.
 *
 * @param groups the tiles that the reason points at
 * @param subject what the reason names: a {@link Measure}, a {@link WinningShape} or another {@link Pattern}
 * @param count how many of the measure the hand has, or what the other arrangement is worth
 */
public record Objection(Reason reason, List<List<Tile>> groups, Optional<Object> subject, int count) {

    public enum Reason {
        /** The hand has too many or too few of a measure. */
        COUNT,
        SHAPE,
        STRAY_TILES,
        STRAY_SETS,
        OTHER_PAIR,
        OTHER_TILES,
        COMPLETED_BY_DISCARD,
        SELF_DRAWN,
        NOT_SELF_DRAWN,
        NOT_DECLARED,
        OTHER_PLACE,
        OTHER_WAITS,
        FLOWERS_NOT_IN_PLAY,
        SWITCHED_OFF,
        /** No sets stand to each other as the pattern asks. */
        NO_SUCH_SETS,
        /** The tiles have it only when they are arranged in a way that scores no more. */
        OTHER_ARRANGEMENT,
        /** The hand scores it, but less often than was claimed. */
        FEWER,
        /** This and the rest are of a pattern that is there, and does not count. */
        PART_OF,
        /** Another pattern stands in its place, although it does not contain it. */
        NOT_WITH,
        ALREADY_JOINED,
        SET_USED_TWICE
    }

    public static Objection of(Reason reason) {
        return of(reason, List.of());
    }

    public static Objection of(Reason reason, List<List<Tile>> groups) {
        return new Objection(reason, groups, Optional.empty(), 0);
    }

    public static Objection of(Reason reason, Pattern other) {
        return new Objection(reason, List.of(), Optional.of(other), 0);
    }

    public static Objection ofShape(Arrangement hand) {
        return new Objection(Reason.SHAPE, List.of(), Optional.of(hand.shape()), 0);
    }

    static Objection ofCount(Measure measure, int count, List<List<Tile>> groups) {
        return new Objection(Reason.COUNT, groups, Optional.of(measure), count);
    }

    static Objection of(Reason reason, int count) {
        return new Objection(reason, List.of(), Optional.empty(), count);
    }
}
