package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.riichi.Verdict.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores every reading of a win and keeps the best. */
public final class Scorer {
    private static final Yakuman[] YAKUMAN = Yakuman.values();
    private static final Yaku[] ADDING_YAKU =
            EnumSet.complementOf(EnumSet.of(Yaku.RENHOU)).toArray(new Yaku[0]);

    private static final Comparator<Score> WORSE_FIRST = Comparator.<Score>comparingInt(
                    score -> score.value().basicPoints())
            .thenComparing(Score::isYakuman)
            .thenComparingInt(Score::han)
            .thenComparingInt(score -> score.fu().total());

    private Scorer() {}

    /** The claims are taken as true: {@link Conflict} and {@link Requirement} say whether they can be. */
    public static Verdict judge(Win win, Rules rules) {
        Holding holding = Holding.of(win, rules);
        List<Reading> readings = Reading.allOf(win, holding.concealed());
        if (readings.isEmpty()) {
            return new Verdict.Incomplete();
        }
        Score best = null;
        Score renhou = null;
        for (Reading reading : readings) {
            Facts hand = new Facts(holding, reading);
            Score yakuman = asYakuman(hand, rules);
            best = better(best, yakuman != null ? yakuman : inHan(hand, holding));
            renhou = better(renhou, asRenhou(hand, rules));
        }
        best = better(renhou, best);
        return best != null ? best : new Verdict.NoYaku(readings.get(0));
    }

    private static @Nullable Score asYakuman(Facts hand, Rules rules) {
        List<Award> awards = new ArrayList<>();
        for (Yakuman yakuman : YAKUMAN) {
            award(awards, yakuman, yakuman.multipleIn(hand));
        }
        return awards.isEmpty()
                ? null
                : new Score(hand.reading(), awards, Fu.UNCOUNTED, Value.ofYakuman(Award.sum(awards), rules));
    }

    private static @Nullable Score inHan(Facts hand, Holding holding) {
        List<Award> awards = new ArrayList<>();
        for (Yaku yaku : ADDING_YAKU) {
            award(awards, yaku, yaku.hanIn(hand));
        }
        if (awards.isEmpty()) {
            return null;
        }
        Situation situation = holding.win().situation();
        award(awards, Bonus.DORA, situation.dora().countIn(holding.all()));
        award(awards, Bonus.URA_DORA, situation.ura().countIn(holding.all()));
        award(awards, Bonus.AKA_DORA, hand.plays(Rule.RED_FIVES) ? holding.redFives() : 0);
        return counted(hand, awards, holding.rules());
    }

    private static @Nullable Score asRenhou(Facts hand, Rules rules) {
        int han = Yaku.RENHOU.hanIn(hand);
        return han == 0 ? null : counted(hand, List.of(new Award(Yaku.RENHOU, han)), rules);
    }

    private static Score counted(Facts hand, List<Award> awards, Rules rules) {
        Fu fu = Fu.of(hand);
        return new Score(hand.reading(), awards, fu, Value.of(Award.sum(awards), fu.total(), rules));
    }

    private static void award(List<Award> awards, Merit merit, int worth) {
        if (worth > 0) {
            awards.add(new Award(merit, worth));
        }
    }

    /** The first of two scores, unless the second is better. */
    private static @Nullable Score better(@Nullable Score first, @Nullable Score second) {
        return first == null || (second != null && WORSE_FIRST.compare(first, second) < 0) ? second : first;
    }
}
