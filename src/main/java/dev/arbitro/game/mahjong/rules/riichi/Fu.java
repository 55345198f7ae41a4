package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hand's minipoints. The lines that add up to them come from the same count, run again when they are asked for. */
public final class Fu {
    public static final int BASE = 20;
    public static final int SEVEN_PAIRS = 25;

    public static final int CLOSED_RON = 10;
    public static final int TSUMO = 2;
    public static final int VALUE_PAIR = 2;
    private static final int OPEN_MINIMUM = 30;

    /** A yakuman's fu are not counted. */
    static final Fu UNCOUNTED = new Fu(null, false);

    /** What a line is awarded for. */
    public enum Source {
        BASE,
        SEVEN_PAIRS,
        CLOSED_RON,
        TSUMO,
        SET,
        PAIR,
        WAIT,
        OPEN_MINIMUM,
        ROUNDING
    }

    /** The set is there for {@link Source#SET} only. */
    public record Line(Source source, int fu, @Nullable Group set) {}

    /** 20 fu is pinfu and tsumo, a han each. 25 fu is seven pairs: two han, and one more for a tsumo. */
    public static boolean isPossible(int han, int fu, boolean tsumo) {
        return switch (fu) {
            case BASE -> tsumo && han >= 2;
            case SEVEN_PAIRS -> han >= (tsumo ? 3 : 2);
            default -> true;
        };
    }

    /** Fu go up to the next ten, except the 25 of seven pairs. */
    public static int rounded(int fu) {
        return fu == SEVEN_PAIRS ? fu : (fu + 9) / 10 * 10;
    }

    private final @Nullable ReadingFacts hand;
    private final boolean pinfu;
    private final int total;

    Fu(@Nullable ReadingFacts hand, boolean pinfu) {
        this.hand = hand;
        this.pinfu = pinfu;
        this.total = count(null);
    }

    public int total() {
        return total;
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        count(lines);
        return lines;
    }

    private int count(@Nullable List<Line> lines) {
        if (hand == null) {
            return 0;
        }
        if (hand.is(Interpretation.Form.SEVEN_PAIRS)) {
            return line(lines, Source.SEVEN_PAIRS, SEVEN_PAIRS, null);
        }
        int sum = line(lines, Source.BASE, BASE, null);
        sum += hand.isTsumo()
                ? line(lines, Source.TSUMO, pinfu ? 0 : TSUMO, null)
                : line(lines, Source.CLOSED_RON, hand.isClosed() ? CLOSED_RON : 0, null);
        for (Group set : hand.reading().sets()) {
            sum += line(lines, Source.SET, set.isRun() ? 0 : forTriplet(set), set);
        }
        sum += line(lines, Source.PAIR, forPair(hand), null);
        sum += line(lines, Source.WAIT, forWait(hand.reading().waited()), null);
        return sum == BASE && !hand.isClosed()
                ? sum + line(lines, Source.OPEN_MINIMUM, OPEN_MINIMUM - sum, null)
                : sum + line(lines, Source.ROUNDING, rounded(sum) - sum, null);
    }

    private static int line(@Nullable List<Line> lines, Source source, int fu, @Nullable Group set) {
        if (lines != null && fu > 0) {
            lines.add(new Line(source, fu, set));
        }
        return fu;
    }

    public static int forTriplet(Group set) {
        return 2
                * (set.first().isIn(Kinds.ORPHANS) ? 2 : 1)
                * (set.open() ? 1 : 2)
                * (set.shape() == Group.Shape.KAN ? 4 : 1);
    }

    private static int forPair(ReadingFacts hand) {
        Tile pair = hand.reading().pair();
        if (pair == hand.seatWind() && pair == hand.roundWind() && hand.plays(RuleOption.DOUBLE_WIND_PAIR)) {
            return 4;
        }
        return hand.hasValuePair() ? VALUE_PAIR : 0;
    }

    public static int forWait(Wait wait) {
        return switch (wait) {
            case KANCHAN, PENCHAN, TANKI -> 2;
            case RYANMEN, SHANPON, ORPHAN -> 0;
        };
    }
}
