package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Verdict.Score;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores every reading of a win and keeps the best. A set of yaku is an {@code int}, a bit for each ordinal. */
public final class Scorer {
    private static final Yakuman[] YAKUMAN = Yakuman.values();
    private static final Yaku[] YAKU = Yaku.values();
    private static final Comparator<Score> WORSE_FIRST = Comparator.<Score>comparingInt(
                    score -> score.value().basicPoints())
            .thenComparing(Score::isYakuman)
            .thenComparingInt(Score::han)
            .thenComparingInt(score -> score.fu().total());

    private Scorer() {}

    /** The claims are taken as true: {@link Conflict} and {@link Requirement} say whether they can be. */
    public static Verdict judge(Win win, RiichiRules rules) {
        WinFacts winFacts = WinFacts.of(win, rules);
        List<Interpretation> readings = Interpretation.allOf(
                winFacts.concealed(),
                win.hand().melds(),
                win.tile().kind(),
                win.situation().isTsumo());
        if (readings.isEmpty()) {
            return new Verdict.Incomplete();
        }
        Score best = null;
        Score renhou = null;
        for (Interpretation reading : readings) {
            ReadingFacts hand = new ReadingFacts(winFacts, reading);
            int yakuman = Yakuman.metBy(hand);
            int yaku = Yaku.metBy(hand);
            best = better(best, yakuman != 0 ? asYakuman(hand, yakuman, rules) : inHan(hand, yaku, winFacts));
            if ((yaku & Yaku.RENHOU.bit()) != 0) {
                renhou = better(
                        renhou, counted(hand, yaku, List.of(new Award(Yaku.RENHOU, Yaku.RENHOU.closedHan())), rules));
            }
        }
        best = better(renhou, best);
        return best != null ? best : new Verdict.NoYaku(readings.get(0));
    }

    private static Score asYakuman(ReadingFacts hand, int met, RiichiRules rules) {
        List<Award> awards = new ArrayList<>();
        for (int left = met; left != 0; left &= left - 1) {
            Yakuman yakuman = YAKUMAN[Integer.numberOfTrailingZeros(left)];
            award(awards, yakuman, yakuman.multiple(rules));
        }
        return new Score(hand.reading(), awards, Fu.UNCOUNTED, Value.ofYakuman(Award.sum(awards), rules));
    }

    private static @Nullable Score inHan(ReadingFacts hand, int met, WinFacts winFacts) {
        List<Award> awards = new ArrayList<>(8);
        for (int left = met & ~Yaku.RENHOU.bit(); left != 0; left &= left - 1) {
            Yaku yaku = YAKU[Integer.numberOfTrailingZeros(left)];
            award(awards, yaku, yaku.han(hand.isClosed()));
        }
        if (awards.isEmpty()) {
            return null;
        }
        Situation situation = winFacts.win().situation();
        TileCounts tiles = situation.withKita(winFacts.all());
        Players players = winFacts.rules().players();
        award(awards, Bonus.DORA, situation.dora().countIn(tiles, players));
        award(awards, Bonus.URA_DORA, situation.ura().countIn(tiles, players));
        award(awards, Bonus.AKA_DORA, hand.plays(RuleOption.RED_FIVES) ? winFacts.redFives() : 0);
        award(awards, Bonus.KITA, situation.kita());
        return counted(hand, met, awards, winFacts.rules());
    }

    private static Score counted(ReadingFacts hand, int met, List<Award> awards, RiichiRules rules) {
        Fu fu = new Fu(hand, hand.isClosed() && (met & Yaku.PINFU.bit()) != 0);
        return new Score(hand.reading(), awards, fu, Value.of(Award.sum(awards), fu.total(), rules));
    }

    private static void award(List<Award> awards, HanSource hanSource, int worth) {
        if (worth > 0) {
            awards.add(new Award(hanSource, worth));
        }
    }

    /** The first of two scores, unless the second is better. */
    private static @Nullable Score better(@Nullable Score first, @Nullable Score second) {
        return first == null || (second != null && WORSE_FIRST.compare(first, second) < 0) ? second : first;
    }
}
