package dev.arbitro.game.mahjong.rules.singlesuit;

import dev.arbitro.game.mahjong.rules.Decomposition;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Kinds;

/** What a single-suit hand scores for. */
public enum Condition {
    FLUSH(5),
    STRAIGHT(1),
    IDENTICAL_SEQUENCES(1),
    ALL_SIMPLES(1),
    ALL_SEQUENCES(1),
    ALL_TRIPLETS(2);

    private final int points;

    Condition(int points) {
        this.points = points;
    }

    public int points() {
        return points;
    }

    boolean holdsFor(Decomposition hand) {
        int runs = 0;
        long runStarts = 0;
        long kinds = hand.pair().bit();
        for (Group set : hand.sets()) {
            kinds |= set.kinds();
            if (set.isRun()) {
                runs++;
                runStarts |= set.first().bit();
            }
        }
        return switch (this) {
            case FLUSH -> true;
            case STRAIGHT -> Kinds.hasOneFourSeven(runStarts);
            case IDENTICAL_SEQUENCES -> Long.bitCount(runStarts) < runs;
            case ALL_SIMPLES -> (kinds & Kinds.TERMINALS) == 0;
            case ALL_SEQUENCES -> runs == 4;
            case ALL_TRIPLETS -> runs == 0;
        };
    }
}
