package dev.arbitro.game.mahjong.rules.mcr;

import static dev.arbitro.game.mahjong.rules.WinningShape.ANY_SEVEN_PAIRS;
import static dev.arbitro.game.mahjong.rules.WinningShape.HONOURS_AND_KNITTED;
import static dev.arbitro.game.mahjong.rules.WinningShape.KNITTED_SETS;
import static dev.arbitro.game.mahjong.rules.WinningShape.SETS;
import static dev.arbitro.game.mahjong.rules.WinningShape.THIRTEEN_ORPHANS;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.chinese.Arrangement;
import dev.arbitro.game.mahjong.rules.chinese.Award;
import dev.arbitro.game.mahjong.rules.chinese.Completion;
import dev.arbitro.game.mahjong.rules.chinese.Objection;
import dev.arbitro.game.mahjong.rules.chinese.Objection.Reason;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.chinese.Score;
import dev.arbitro.game.mahjong.rules.chinese.Sieve;
import dev.arbitro.game.mahjong.rules.chinese.Situation;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.chinese.Win;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Scores a hand: finds its fan, goes down the table letting each that still stands remove those it excludes, and adds up. */
public final class McrRules implements Rules {
    /** What a win needs, flowers aside. */
    public static final int MINIMUM = 8;

    /** What every loser pays. */
    public static final int BASE = 8;

    private static final Fan[] TABLE = Fan.values();

    private static final Sieve BY_THEIR_NEEDS = new Sieve(Stream.of(TABLE)
            .filter(fan -> !fan.isLinking() && fan != Fan.CHICKEN_HAND)
            .toList());

    public static final McrRules GREEN_BOOK = new McrRules(EnumSet.noneOf(Difference.class));
    public static final McrRules CHINESE = new McrRules(EnumSet.allOf(Difference.class));

    private final Set<Difference> chinese;
    private final Completion completion;
    private final Fan[][] excluded = new Fan[TABLE.length][];

    /** Takes the Chinese side on some points. */
    private McrRules(Set<Difference> chinese) {
        this.chinese = chinese;
        completion = new Completion(
                Set.of(SETS, KNITTED_SETS, ANY_SEVEN_PAIRS, HONOURS_AND_KNITTED, THIRTEEN_ORPHANS),
                chinese.contains(Difference.FIFTH_COPY));
        for (Fan fan : TABLE) {
            excluded[fan.ordinal()] = Stream.concat(
                            Exclusions.of(fan).stream(),
                            chinese.stream().flatMap(point -> point.excludedBy(fan).stream()))
                    .filter(other -> !sparesSecondPung(fan, other))
                    .toArray(Fan[]::new);
        }
    }

    /** The points on which the two readings score a win differently. */
    public static List<Difference> differencesIn(Win win) {
        Optional<Integer> green = GREEN_BOOK.points(win);
        return Stream.of(Difference.values())
                .filter(point -> !new McrRules(EnumSet.of(point)).points(win).equals(green))
                .toList();
    }

    private Optional<Integer> points(Win win) {
        return score(win).map(score -> score.tally().points());
    }

    @Override
    public List<Fan> patterns() {
        return Fan.ALL;
    }

    @Override
    public Completion completion() {
        return completion;
    }

    @Override
    public int minimum() {
        return MINIMUM;
    }

    @Override
    public Payment payment(int points, boolean selfDrawn) {
        return selfDrawn ? Payment.byEach(points + BASE) : Payment.onDiscard(points + BASE, BASE);
    }

    @Override
    public int worth(Pattern pattern) {
        boolean isLess = pattern == Fan.TWO_CONCEALED_KONGS && chinese.contains(Difference.TWO_CONCEALED_KONGS);
        return isLess ? 6 : TABLE[pattern.ordinal()].points();
    }

    @Override
    public boolean excludes(Pattern pattern, Pattern other) {
        return Arrays.asList(excluded[pattern.ordinal()]).contains(other);
    }

    @Override
    public boolean contains(Pattern pattern, Pattern other) {
        boolean isWait = pattern == Fan.EDGE_WAIT || pattern == Fan.CLOSED_WAIT;
        return !isWait && Exclusions.of(TABLE[pattern.ordinal()]).contains(other);
    }

    @Override
    public Tally tally(Arrangement hand) {
        int[] times = new int[TABLE.length];
        new Links(hand).countIn(times);
        BY_THEIR_NEEDS.countIn(times, hand);
        if (times[Fan.NINE_GATES.ordinal()] > 0 && chinese.contains(Difference.NINE_GATES)) {
            times[Fan.PUNG_OF_TERMINALS_OR_HONORS.ordinal()]--;
        }
        return goDown(times, true);
    }

    @Override
    public Tally tally(Map<Pattern, Integer> named) {
        boolean isAlone = named.keySet().stream().allMatch(fan -> fan == Fan.CHICKEN_HAND || fan == Fan.FLOWER_TILES);
        int[] times = Stream.of(TABLE)
                .mapToInt(fan -> fan == Fan.CHICKEN_HAND ? 0 : named.getOrDefault(fan, 0))
                .toArray();
        return goDown(times, isAlone && named.containsKey(Fan.CHICKEN_HAND));
    }

    /** A hand that is concealed by its nature, or is said to be, is fully concealed when it is self-drawn. */
    @Override
    public Map<Pattern, Integer> implied(Map<Pattern, Integer> named, Situation situation) {
        Map<Pattern, Integer> all = Rules.super.implied(named, situation);
        if (situation.isSelfDrawn()
                && named.keySet().stream()
                        .anyMatch(fan -> fan == Fan.CONCEALED_HAND || excludes(fan, Fan.CONCEALED_HAND))) {
            all.remove(Fan.CONCEALED_HAND);
            all.put(Fan.FULLY_CONCEALED_HAND, 1);
        }
        if (situation.flowers().count() > 0) {
            all.put(Fan.FLOWER_TILES, situation.flowers().count());
        }
        return all;
    }

    /** Besides, four sets can be joined only three times. */
    @Override
    public List<Pattern> clash(Map<Pattern, Integer> named, Situation situation) {
        List<Fan> linking = Fan.ALL.stream()
                .filter(fan -> fan.isLinking() && named.containsKey(fan))
                .toList();
        int joins = linking.stream()
                .mapToInt(fan ->
                        named.getOrDefault(fan, 0) * (fan.link().orElseThrow().size() - 1))
                .sum();
        return joins > 3 ? List.copyOf(linking) : Rules.super.clash(named, situation);
    }

    /** Takes how often each fan is there, and sets those that are removed to 0 on the way down. */
    private Tally goDown(int[] times, boolean mayBeChicken) {
        List<Award> awards = new ArrayList<>(8);
        int points = 0;
        for (int row = 0; row < TABLE.length; row++) {
            if (times[row] > 0) {
                Fan fan = TABLE[row];
                Award award = new Award(fan, times[row], times[row] * worthBeside(fan, times));
                awards.add(award);
                points += award.points();
                for (Fan other : excluded[row]) {
                    times[other.ordinal()] = 0;
                }
            }
        }
        int flowers = times[Fan.FLOWER_TILES.ordinal()];
        if (points == flowers && mayBeChicken) {
            awards.add(0, new Award(Fan.CHICKEN_HAND, 1, Fan.CHICKEN_HAND.points()));
            points += Fan.CHICKEN_HAND.points();
        }
        return new Tally(Collections.unmodifiableList(awards), points, points - flowers);
    }

    private int worthBeside(Fan fan, int[] times) {
        boolean isMixed = fan == Fan.CONCEALED_KONG && times[Fan.TWO_MELDED_KONGS.ordinal()] > 0;
        return isMixed && chinese.contains(Difference.MIXED_KONGS) ? 1 : worth(fan);
    }

    private boolean sparesSecondPung(Fan fan, Fan other) {
        return fan == Fan.NINE_GATES
                && other == Fan.PUNG_OF_TERMINALS_OR_HONORS
                && chinese.contains(Difference.NINE_GATES);
    }

    @Override
    public Optional<Objection> exclusion(Pattern pattern, Tally tally) {
        if (tally.has(Fan.NINE_GATES) && sparesSecondPung(Fan.NINE_GATES, TABLE[pattern.ordinal()])) {
            return Optional.of(Objection.of(Reason.PART_OF, Fan.NINE_GATES));
        }
        return pattern == Fan.CHICKEN_HAND && !tally.has(pattern)
                ? Optional.of(
                        Objection.of(Reason.NOT_WITH, tally.awards().get(0).pattern()))
                : Rules.super.exclusion(pattern, tally);
    }

    @Override
    public Optional<Objection> uncounted(Pattern pattern, Score score) {
        Fan fan = TABLE[pattern.ordinal()];
        if (!fan.isLinking()) {
            return fan == Fan.CHICKEN_HAND ? Optional.empty() : Rules.super.uncounted(fan, score);
        }
        Links links = new Links(score.hand());
        return links.groupsOf(fan).isEmpty() || score.tally().has(fan)
                ? links.passedOver(fan)
                : exclusion(fan, score.tally());
    }

    @Override
    public Objection lacking(Pattern pattern, Score score) {
        if (pattern == Fan.CHICKEN_HAND) {
            return exclusion(pattern, score.tally()).orElseThrow();
        }
        Arrangement hand = score.hand();
        boolean ofChows = TABLE[pattern.ordinal()].link().filter(Link::ofChows).isPresent();
        if (ofChows && hand.shape() == KNITTED_SETS) {
            return Objection.ofShape(hand);
        }
        return pattern.unmetIn(hand)
                .orElseGet(() -> Objection.of(
                        Reason.NO_SUCH_SETS,
                        hand.sets().stream()
                                .filter(set -> set.isRun() == ofChows)
                                .map(Group::tiles)
                                .toList()));
    }
}
