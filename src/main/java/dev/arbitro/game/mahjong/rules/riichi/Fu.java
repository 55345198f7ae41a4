package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hand's minipoints, with the lines that add up to them. */
public record Fu(int total, List<Line> lines) {
    public static final int BASE = 20;
    public static final int SEVEN_PAIRS = 25;

    private static final int OPEN_MINIMUM = 30;

    /** A yakuman's fu are not counted. */
    static final Fu UNCOUNTED = new Fu(0, List.of());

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

    /** Fu go up to the next ten, except the 25 of seven pairs. */
    public static int rounded(int fu) {
        return fu == SEVEN_PAIRS ? fu : (fu + 9) / 10 * 10;
    }

    static Fu of(Facts hand) {
        if (hand.is(Reading.Form.SEVEN_PAIRS)) {
            return new Fu(SEVEN_PAIRS, List.of(new Line(Source.SEVEN_PAIRS, SEVEN_PAIRS, null)));
        }
        List<Line> lines = new ArrayList<>();
        add(lines, Source.BASE, BASE);
        if (!hand.isTsumo()) {
            add(lines, Source.CLOSED_RON, hand.isClosed() ? 10 : 0);
        } else if (Yaku.PINFU.hanIn(hand) == 0) {
            add(lines, Source.TSUMO, 2);
        }
        for (Group set : hand.reading().sets()) {
            if (!set.isRun()) {
                lines.add(new Line(Source.SET, forTriplet(set), set));
            }
        }
        add(lines, Source.PAIR, forPair(hand));
        add(lines, Source.WAIT, hand.reading().waited().fu());
        int sum = sum(lines);
        boolean raised = sum == BASE && !hand.isClosed();
        int total = raised ? OPEN_MINIMUM : rounded(sum);
        add(lines, raised ? Source.OPEN_MINIMUM : Source.ROUNDING, total - sum);
        return new Fu(total, Collections.unmodifiableList(lines));
    }

    private static int forTriplet(Group set) {
        return 2
                * (set.first().isIn(Kinds.ORPHANS) ? 2 : 1)
                * (set.open() ? 1 : 2)
                * (set.shape() == Group.Shape.KAN ? 4 : 1);
    }

    private static int forPair(Facts hand) {
        Tile pair = hand.reading().pair();
        if (pair == hand.seatWind() && pair == hand.roundWind() && hand.plays(Rule.DOUBLE_WIND_PAIR)) {
            return 4;
        }
        return hand.hasValuePair() ? 2 : 0;
    }

    private static void add(List<Line> lines, Source source, int fu) {
        if (fu > 0) {
            lines.add(new Line(source, fu, null));
        }
    }

    private static int sum(List<Line> lines) {
        int sum = 0;
        for (Line line : lines) {
            sum += line.fu();
        }
        return sum;
    }
}
