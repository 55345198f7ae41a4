package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.chinese.Objection.Reason;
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

    /** Why the hand does not score a pattern. It is empty if it does. */
    default Optional<Objection> objection(Pattern pattern, Score score) {
        if (score.tally().has(pattern)) {
            return Optional.empty();
        }
        return uncounted(pattern, score)
                .or(() -> completion().arrangements(score.hand().win()).stream()
                        .map(this::tally)
                        .filter(other -> other.has(pattern))
                        .max(this::compare)
                        .map(other -> Objection.ofOtherArrangement(other.points())))
                .or(() -> Optional.of(lacking(pattern, score)));
    }
}
