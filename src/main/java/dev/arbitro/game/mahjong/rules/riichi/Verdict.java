package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Interpretation;
import java.util.Collections;
import java.util.List;

/** What {@link Scorer} makes of a claimed win. */
public sealed interface Verdict {
    /** The tiles are no winning shape. */
    record Incomplete() implements Verdict {}

    /** A winning shape in which no reading has a yaku. */
    record NoYaku(Interpretation reading) implements Verdict {}

    /** A valid win, as its best reading. */
    record Score(Interpretation reading, List<Award> awards, Fu fu, Value value) implements Verdict {
        public Score {
            awards = Collections.unmodifiableList(awards);
        }

        /** A real yakuman, not one counted in han. */
        public boolean isYakuman() {
            return awards.get(0).hanSource() instanceof Yakuman;
        }

        /** The han; for a real yakuman, the multiples before any cap. */
        public int han() {
            return Award.sum(awards);
        }
    }
}
