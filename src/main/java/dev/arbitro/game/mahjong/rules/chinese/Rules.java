package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.chinese.Objection.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A family's rules for one hand, as one table plays them. */
public interface Rules {

    /** The table of fan, from the top. */
    List<? extends Pattern> patterns();

    Completion completion();

    /** What a pattern is worth each time that it counts. */
    int worth(Pattern pattern);

    /** Whether one pattern, while it stands, removes another. It only ever removes those below it. */
    boolean excludes(Pattern upper, Pattern lower);

    int minimum();

    Payment payment(int points, boolean selfDrawn);

    /** Adds up the patterns of an arrangement. */
    Tally tally(Arrangement hand);

    /** Adds up patterns that a player has named, each with how often. */
    Tally tally(Map<Pattern, Integer> named);

    /** The patterns that a player has named, with those that follow from them and from how the hand was won. */
    default Map<Pattern, Integer> implied(Map<Pattern, Integer> named, Situation situation) {
        Map<Pattern, Integer> all = new LinkedHashMap<>(named);
        patterns().stream()
                .filter(pattern -> pattern.circumstance().filter(situation::has).isPresent())
                .forEach(pattern -> all.put(pattern, 1));
        return all;
    }

    /** Some of the named patterns that no hand won in this way has together. It is empty if none is known. */
    default List<Pattern> clash(Map<Pattern, Integer> named, Situation situation) {
        return Clash.among(named, situation.circumstances());
    }

    /** The better of two tallies comes later. */
    default int compare(Tally one, Tally other) {
        return Integer.compare(one.points(), other.points());
    }

    /** The best arrangement of a win, if the hand is complete. Its situation is taken as true. */
    default Optional<Score> score(Win win) {
        Score best = null;
        for (Arrangement hand : completion().arrangements(win)) {
            Tally tally = tally(hand);
            if (best == null || compare(tally, best.tally()) > 0) {
                best = new Score(hand, tally);
            }
        }
        return Optional.ofNullable(best);
    }

    default boolean wins(Tally tally) {
        return tally.towardMinimum() >= minimum();
    }

    /** Why a pattern that is there does not count beside those that do. */
    default Optional<Objection> exclusion(Pattern pattern, Tally tally) {
        return tally.awards().stream()
                .map(Award::pattern)
                .filter(other -> excludes(other, pattern))
                .findFirst()
                .map(other -> Objection.of(contains(other, pattern) ? Reason.PART_OF : Reason.NOT_WITH, other));
    }

    /** Whether a pattern that excludes another does so because it always has it. */
    boolean contains(Pattern upper, Pattern lower);

    /** Why a pattern that the hand has does not count, or counts less often than it is there. */
    default Optional<Objection> uncounted(Pattern pattern, Score score) {
        return pattern.times(score.hand()) > 0 ? exclusion(pattern, score.tally()) : Optional.empty();
    }

    /** Why an arrangement does not have a pattern at all. */
    default Objection lacking(Pattern pattern, Score score) {
        return pattern.unmetIn(score.hand()).orElseThrow();
    }

    /** Why the hand does not score a pattern so many times. It is empty if it does. */
    default Optional<Objection> objection(Pattern pattern, int times, Score score) {
        int scored = score.tally().timesOf(pattern);
        if (scored >= times) {
            return Optional.empty();
        }
        return uncounted(pattern, score)
                .or(() -> Optional.of(Objection.of(Reason.FEWER, scored)).filter(unused -> scored > 0))
                .or(() -> completion().arrangements(score.hand().win()).stream()
                        .map(this::tally)
                        .filter(other -> other.has(pattern))
                        .max(this::compare)
                        .map(other -> Objection.of(Reason.OTHER_ARRANGEMENT, other.points())))
                .or(() -> Optional.of(lacking(pattern, score)));
    }
}
