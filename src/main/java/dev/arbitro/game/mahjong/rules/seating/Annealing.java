package dev.arbitro.game.mahjong.rules.seating;

import static dev.arbitro.game.mahjong.rules.seating.Round.SEATS;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Improves some rounds by having players change places, now and then for the worse. It counts steps and not time, so a
 * seed gives the same seats on any machine.
 */
final class Annealing {

    /** What it costs to seat two players together, even if they have not met. */
    @FunctionalInterface
    interface Gap {
        Gap NONE = (one, other) -> 0;

        /** In repeats. */
        double between(int one, int other);
    }

    /** A change of so many temperatures is not worth drawing lots for. */
    private static final int HOPELESS = 12;

    private static final int LOOKS = 4;

    private final int[][] rounds;
    private final int seated;
    private final int[][] meetings;
    private final int[] earlierByes;
    private final Gap gap;
    private final SplittableRandom random;
    private double cost;
    private double lowest;
    private List<Round> best;

    /** The draft's rounds all have the same players, and byes that are fair. */
    Annealing(int entrants, List<Round> played, List<Round> draft, Gap gap, SplittableRandom random) {
        this.rounds = draft.stream()
                .map(round ->
                        round.players().stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        this.seated = draft.get(0).seats().size();
        Past past = new Past(entrants, played);
        this.earlierByes = past.byes.clone();
        int unavoidable = past.repeats();
        draft.forEach(past::add);
        this.meetings = past.meetings;
        this.gap = gap;
        this.random = random;
        this.cost = past.repeats() - unavoidable;
        for (int[] round : rounds) {
            IntStream.range(0, seated).forEach(seat -> cost += gapsAt(round, seat) / 2);
        }
        this.lowest = cost;
        this.best = draft;
    }

    List<Round> best() {
        return best;
    }

    /** The temperatures are in repeats. */
    Annealing cool(double from, double to, int steps) {
        double cooling = Math.pow(to / from, 1.0 / steps);
        double temperature = from;
        for (int step = 0; step < steps && lowest > 0; step++) {
            temperature *= cooling;
            int[] round = rounds[random.nextInt(rounds.length)];
            int one = likelySeat(round);
            int other = random.nextInt(seated);
            if (one / SEATS == other / SEATS && round.length == seated) {
                continue;
            }
            if (round.length > seated && random.nextBoolean()) {
                tryBye(round, one, other, seated + random.nextInt(round.length - seated), temperature);
            } else if (one / SEATS != other / SEATS && accepts(costOfSwap(round, one, other), temperature)) {
                swap(round, one, other);
            }
            if (cost < lowest) {
                lowest = cost;
                best = Stream.of(rounds)
                        .map(all -> Round.of(Arrays.stream(all).boxed().toList()))
                        .toList();
            }
        }
        return this;
    }

    /** Most seats may be as good as they can be, so it looks a few times for one that has a repeat. */
    private int likelySeat(int[] round) {
        int seat = random.nextInt(seated);
        for (int look = 1; look < LOOKS && !hasRepeat(round, seat); look++) {
            seat = random.nextInt(seated);
        }
        return seat;
    }

    private boolean hasRepeat(int[] round, int seat) {
        int[] own = meetings[round[seat]];
        return own[round[seat ^ 1]] + own[round[seat ^ 2]] + own[round[seat ^ 3]] > SEATS - 1;
    }

    private boolean accepts(double change, double temperature) {
        return change <= 0
                || (change < HOPELESS * temperature && random.nextDouble() < Math.exp(-change / temperature));
    }

    /** One takes the other's seat, the other sits out, and the one who sat out takes the seat that is left. */
    private void tryBye(int[] round, int one, int other, int bye, double temperature) {
        double before = cost;
        swap(round, one, other);
        swap(round, one, bye);
        if (!accepts(cost - before, temperature) || !hasFairByes()) {
            swap(round, one, bye);
            swap(round, one, other);
        }
    }

    /** Nobody sits out while somebody who has had fewer byes plays. */
    private boolean hasFairByes() {
        int[] byes = earlierByes.clone();
        for (int[] round : rounds) {
            int most = 0;
            for (int place = seated; place < round.length; place++) {
                most = Math.max(most, byes[round[place]]++);
            }
            for (int seat = 0; seat < seated; seat++) {
                if (byes[round[seat]] < most) {
                    return false;
                }
            }
        }
        return true;
    }

    private void swap(int[] round, int one, int other) {
        if (one / SEATS != other / SEATS) {
            cost += costOfSwap(round, one, other);
            meet(round, one, round[other]);
            meet(round, other, round[one]);
        }
        int player = round[one];
        round[one] = round[other];
        round[other] = player;
    }

    private double costOfSwap(int[] round, int one, int other) {
        return costOfSeating(round, one, round[other]) + costOfSeating(round, other, round[one]);
    }

    private double costOfSeating(int[] round, int seat, int comer) {
        double change = 0;
        for (int turn = 1; turn < SEATS && seat < seated; turn++) {
            int mate = round[seat ^ turn];
            change += meetings[comer][mate]
                    - meetings[round[seat]][mate]
                    + 1
                    + gap.between(comer, mate)
                    - gap.between(round[seat], mate);
        }
        return change;
    }

    private void meet(int[] round, int seat, int comer) {
        for (int turn = 1; turn < SEATS && seat < seated; turn++) {
            int mate = round[seat ^ turn];
            meetings[mate][comer] = ++meetings[comer][mate];
            meetings[mate][round[seat]] = --meetings[round[seat]][mate];
        }
    }

    private double gapsAt(int[] round, int seat) {
        return IntStream.range(1, SEATS)
                .mapToDouble(turn -> gap.between(round[seat], round[seat ^ turn]))
                .sum();
    }
}
