package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wait;

/** The questions that the yaku ask about one reading of a win, answered from sets of {@link Kinds}. */
final class ReadingFacts {
    private static final int NINE_GATES = 0311_111_113;

    private final WinFacts winFacts;
    private final Situation situation;
    private final Interpretation reading;
    private long runStarts;
    private long unmatchedRuns;
    private long triplets;
    private int runs;
    private int concealedTriplets;
    private int kans;

    ReadingFacts(WinFacts winFacts, Interpretation reading) {
        this.winFacts = winFacts;
        this.situation = winFacts.win().situation();
        this.reading = reading;
        for (Group set : reading.sets()) {
            long first = set.first().bit();
            if (set.isRun()) {
                runs++;
                runStarts |= first;
                unmatchedRuns ^= first;
            } else {
                triplets |= first;
                concealedTriplets += set.open() ? 0 : 1;
                kans += set.shape() == Group.Shape.KAN ? 1 : 0;
            }
        }
    }

    Interpretation reading() {
        return reading;
    }

    boolean claims(Claim claim) {
        return situation.claims().has(claim);
    }

    boolean plays(RuleOption rule) {
        return winFacts.rules().has(rule);
    }

    boolean isClosed() {
        return winFacts.closed();
    }

    boolean isTsumo() {
        return situation.isTsumo();
    }

    boolean is(Interpretation.Form form) {
        return reading.form() == form;
    }

    boolean waited(Wait wait) {
        return reading.waited() == wait;
    }

    Tile seatWind() {
        return situation.seat().tile();
    }

    Tile roundWind() {
        return situation.round().tile();
    }

    boolean hasOnly(long kinds) {
        return (winFacts.kinds() & ~kinds) == 0;
    }

    boolean hasAny(long kinds) {
        return (winFacts.kinds() & kinds) != 0;
    }

    int suits() {
        return Kinds.suitsIn(winFacts.kinds());
    }

    int runs() {
        return runs;
    }

    long runStarts() {
        return runStarts;
    }

    /** How many pairs of equal runs there are: one among three equal runs, and two among four. */
    int twinRuns() {
        return (runs - Long.bitCount(unmatchedRuns)) / 2;
    }

    /** The kinds held as a triplet or a kan. */
    long triplets() {
        return triplets;
    }

    boolean hasTriplet(Tile tile) {
        return tile.isIn(triplets);
    }

    int tripletsOf(long kinds) {
        return Long.bitCount(triplets & kinds);
    }

    int concealedTriplets() {
        return concealedTriplets;
    }

    int kans() {
        return kans;
    }

    boolean pairIsOf(long kinds) {
        return reading.pair().isIn(kinds);
    }

    boolean hasValuePair() {
        return pairIsOf(Kinds.DRAGONS | seatWind().bit() | roundWind().bit());
    }

    boolean everyGroupHas(long kinds) {
        if (!pairIsOf(kinds)) {
            return false;
        }
        for (Group set : reading.sets()) {
            if ((set.kinds() & kinds) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the concealed tiles are 1112345678999 of one suit and one more of it. */
    boolean hasNineGates() {
        int pattern = winFacts.concealed().pattern(reading.pair().suit());
        return TileCounts.size(pattern) == Hand.FULL
                && winFacts.concealed().kinds() == 9
                && TileCounts.copies(pattern, 1) >= 3
                && TileCounts.copies(pattern, 9) >= 3;
    }

    /** Whether the hand was exactly 1112345678999 before the winning tile. */
    boolean waitedOnNineGates() {
        Tile winning = winFacts.win().tile();
        return winFacts.concealed().minus(winning).pattern(winning.suit()) == NINE_GATES;
    }
}
