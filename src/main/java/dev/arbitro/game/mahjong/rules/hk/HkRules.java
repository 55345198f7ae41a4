package dev.arbitro.game.mahjong.rules.hk;

import dev.arbitro.game.mahjong.rules.WinningShape;
import dev.arbitro.game.mahjong.rules.chinese.Arrangement;
import dev.arbitro.game.mahjong.rules.chinese.Award;
import dev.arbitro.game.mahjong.rules.chinese.Completion;
import dev.arbitro.game.mahjong.rules.chinese.Objection;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.chinese.Score;
import dev.arbitro.game.mahjong.rules.chinese.Situation;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Scores a hand under one table's switches. All that applies adds up, to the limit; a limit hand stands alone.
 *
 * @param minimum the fewest faan that win, flowers included
 * @param limit the most faan that are paid
 */
public record HkRules(int minimum, int limit, Spice spice, Payer payer, boolean sevenPairs) implements Rules {

    /** Where the table of payments ends. */
    public static final int MAX_LIMIT = 13;

    private static final Completion PLAIN =
            new Completion(Set.of(WinningShape.SETS, WinningShape.THIRTEEN_ORPHANS), false);
    private static final Completion WITH_SEVEN_PAIRS =
            new Completion(Set.of(WinningShape.SETS, WinningShape.SEVEN_PAIRS, WinningShape.THIRTEEN_ORPHANS), false);

    /** How payments grow above 4 faan, up to which each faan doubles them. */
    public enum Spice {
        /** They double with every second faan. */
        HALF,
        FULL;

        int base(int faan) {
            if (this == FULL || faan <= 4) {
                return 1 << faan;
            }
            int doubled = 16 << ((faan - 4) / 2);
            return faan % 2 == 0 ? doubled : doubled * 3 / 2;
        }
    }

    /** Who pays for a win on a discard. */
    public enum Payer {
        DISCARDER,
        /** The discarder pays half, and the two others a quarter each. */
        SHARED
    }

    @Override
    public List<Faan> patterns() {
        return Faan.ALL;
    }

    @Override
    public Completion completion() {
        return sevenPairs ? WITH_SEVEN_PAIRS : PLAIN;
    }

    @Override
    public int worth(Pattern pattern) {
        return row(pattern).worth(limit);
    }

    @Override
    public boolean excludes(Pattern pattern, Pattern other) {
        return (row(pattern).isLimitHand() && other.ordinal() > pattern.ordinal()) || contains(pattern, other);
    }

    @Override
    public boolean contains(Pattern pattern, Pattern other) {
        return row(pattern).replaced().contains(other);
    }

    @Override
    public Payment payment(int faan, boolean selfDrawn) {
        int base = spice.base(Math.min(faan, limit));
        if (selfDrawn) {
            return Payment.byEach(2 * base);
        }
        return payer == Payer.SHARED ? Payment.onDiscard(2 * base, base) : Payment.onDiscard(4 * base, 0);
    }

    @Override
    public Tally tally(Arrangement hand) {
        return goDown(pattern -> pattern.times(hand));
    }

    @Override
    public Tally tally(Map<Pattern, Integer> named) {
        return goDown(pattern -> named.getOrDefault(pattern, 0));
    }

    @Override
    public Map<Pattern, Integer> implied(Map<Pattern, Integer> named, Situation situation) {
        Map<Pattern, Integer> all = Rules.super.implied(named, situation);
        if (named.containsKey(Faan.SEVEN_PAIRS)) {
            all.put(Faan.CONCEALED_HAND, 1);
        }
        if (named.containsKey(Faan.ALL_TERMINALS_AND_HONORS)) {
            all.put(Faan.ALL_PUNGS, 1);
        }
        if (situation.flowers().inPlay() && situation.flowers().count() == 0) {
            all.put(Faan.NO_FLOWERS, 1);
        }
        return all;
    }

    private Tally goDown(ToIntFunction<Faan> present) {
        List<Award> awards = new ArrayList<>();
        for (Faan pattern : Faan.ALL) {
            int times = present.applyAsInt(pattern);
            if (times > 0 && awards.stream().noneMatch(award -> excludes(award.pattern(), pattern))) {
                awards.add(new Award(pattern, times, times * worth(pattern)));
            }
        }
        int faan = Math.min(awards.stream().mapToInt(Award::points).sum(), limit);
        return new Tally(List.copyOf(awards), faan, faan);
    }

    /** Of two that are paid alike, a limit hand is the better, and then the one with more above the limit. */
    @Override
    public int compare(Tally one, Tally other) {
        return Comparator.comparingInt(Tally::points)
                .thenComparing(HkRules::isLimitHand)
                .thenComparingInt(Tally::sum)
                .compare(one, other);
    }

    public static boolean isLimitHand(Tally tally) {
        return tally.awards().stream().anyMatch(award -> row(award.pattern()).isLimitHand());
    }

    @Override
    public Objection lacking(Pattern pattern, Score score) {
        return pattern == Faan.SEVEN_PAIRS && !sevenPairs
                ? Objection.of(Objection.Reason.SWITCHED_OFF)
                : Rules.super.lacking(pattern, score);
    }

    private static Faan row(Pattern pattern) {
        return Faan.ALL.get(pattern.ordinal());
    }
}
