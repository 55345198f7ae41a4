package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds patterns that no hand has together, from their needs alone, for a win that is announced without its tiles. What it
 * finds is certain, but it cannot find everything.
 */
final class Clash {
    private final Map<Measure, Integer> least = new EnumMap<>(Measure.class);
    private final Map<Measure, Integer> most = new EnumMap<>(Measure.class);
    private final Set<WinningShape> shapes = EnumSet.allOf(WinningShape.class);
    private final Set<Circumstance> circumstances = EnumSet.noneOf(Circumstance.class);
    private final List<Long> inEverySet = new ArrayList<>();
    private long kinds = Kinds.ALL;
    private long pair = -1;

    private Clash() {}

    /** Some of the patterns that cannot go together, or with the circumstances, and of which none can be left out. */
    static List<Pattern> among(Map<Pattern, Integer> named, Set<Circumstance> circumstances) {
        if (!exists(named, circumstances)) {
            return List.of();
        }
        Map<Pattern, Integer> parties = new LinkedHashMap<>(named);
        for (Pattern pattern : named.keySet()) {
            Map<Pattern, Integer> rest = new LinkedHashMap<>(parties);
            rest.remove(pattern);
            parties = exists(rest, circumstances) ? rest : parties;
        }
        return List.copyOf(parties.keySet());
    }

    private static boolean exists(Map<Pattern, Integer> named, Set<Circumstance> circumstances) {
        Clash clash = new Clash();
        clash.circumstances.addAll(circumstances);
        named.forEach((pattern, times) -> pattern.needs().forEach(need -> clash.add(need, times)));
        return !clash.isPossible();
    }

    private void add(Need need, int times) {
        if (need instanceof Need.Count count) {
            least.merge(count.measure(), count.repeats() ? times : count.min(), Math::max);
            most.merge(count.measure(), count.max(), Math::min);
            shapes.removeIf(shape -> count.min() > 0 && !allows(shape, count.measure()));
        } else if (need instanceof Need.Only only) {
            kinds &= only.kinds();
        } else if (need instanceof Need.PairOf of) {
            pair &= of.kinds();
            shapes.removeIf(shape -> !shape.hasSets());
        } else if (need instanceof Need.InEverySet every) {
            inEverySet.add(every.kinds());
            pair &= every.kinds();
            shapes.retainAll(Set.of(WinningShape.SETS));
        } else if (need instanceof Need.Shaped shaped) {
            shapes.retainAll(Set.of(shaped.shape()));
        } else if (need instanceof Need.WonBy won) {
            circumstances.add(won.circumstance());
        } else if (need instanceof Need.SoleWait) {
            shapes.removeIf(shape -> !shape.hasSets());
        }
    }

    private static boolean allows(WinningShape shape, Measure measure) {
        return measure == Measure.KNITTED_TILES
                ? shape == WinningShape.KNITTED_SETS || shape == WinningShape.HONOURS_AND_KNITTED
                : shape.hasSets() || !measure.countsSets();
    }

    private boolean isPossible() {
        long left = kinds;
        for (Measure measure : List.of(Measure.HONOURS, Measure.SUITS)) {
            left &= most(measure) == 0 ? ~measure.kinds() : -1;
        }
        long allowed = left;
        boolean hasChow = (allowed & (allowed >> 1) & (allowed >> 2) & Kinds.ofRanks(1, 2, 3, 4, 5, 6, 7)) != 0;
        return !shapes.isEmpty()
                && Contradiction.among(circumstances).isEmpty()
                && (pair & allowed) != 0
                && inEverySet.stream().allMatch(some -> (some & allowed) != 0)
                && least.keySet().stream().allMatch(measure -> canCount(measure, allowed))
                && least(Measure.SUITS) <= Kinds.suitsIn(allowed)
                && (least(Measure.CHOWS) == 0 || hasChow)
                && least(Measure.CHOWS) + pungs() <= 4
                && (least(Measure.HOGS) == 0 || pungs() < 4)
                && least(Measure.MELDED_SETS) + least(Measure.CONCEALED_PUNGS) <= 4;
    }

    private boolean canCount(Measure measure, long allowed) {
        return least(measure) <= most(measure) && (least(measure) == 0 || (measure.kinds() & allowed) != 0);
    }

    private int pungs() {
        int winds =
                Math.max(least(Measure.WIND_PUNGS), Math.max(least(Measure.SEAT_PUNGS), least(Measure.ROUND_PUNGS)));
        int valued = winds + least(Measure.DRAGON_PUNGS) + least(Measure.PLAIN_ORPHAN_PUNGS);
        return least.keySet().stream()
                .filter(Measure::countsPungs)
                .mapToInt(this::least)
                .reduce(valued, Math::max);
    }

    private int least(Measure measure) {
        return least.getOrDefault(measure, 0);
    }

    private int most(Measure measure) {
        return most.getOrDefault(measure, Integer.MAX_VALUE);
    }
}
