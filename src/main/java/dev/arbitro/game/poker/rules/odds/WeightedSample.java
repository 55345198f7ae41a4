package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The winners of some random deals, each with a weight, and what they say about all the deals. */
final class WeightedSample {
    private static final double DEVIATIONS_FOR_95_PERCENT = 1.96;

    /** What never happened in n tries has, with 95% confidence, a chance below this over n. */
    private static final double RULE_OF_THREE = 3;

    private final int players;

    // By the set of winners:
    private final double[] weights;
    private final double[] squaredWeights;

    private int size;

    WeightedSample(int players) {
        this.players = players;
        weights = new double[1 << players];
        squaredWeights = new double[1 << players];
    }

    void add(int winners, double weight) {
        weights[winners] += weight;
        squaredWeights[winners] += weight * weight;
        size++;
    }

    /** The sample as whole deals of equal weight. */
    Odds odds() {
        WinCounts counts = new WinCounts(players);
        double dealsPerWeight = size / sum(weights);
        double weightSoFar = 0;
        int dealsSoFar = 0;
        for (int winners = 1; winners < weights.length; winners++) {
            weightSoFar += weights[winners];
            int deals = (int) Math.round(weightSoFar * dealsPerWeight) - dealsSoFar;
            if (deals > 0) {
                counts.boardsWonBy(winners)[0] = deals;
                dealsSoFar += deals;
            }
        }
        return counts.odds();
    }

    /** The 95% half-width of the least certain equity. */
    double margin() {
        double total = sum(weights);
        double effectiveSize = total * total / sum(squaredWeights);
        return IntStream.range(0, players)
                .mapToDouble(player -> DEVIATIONS_FOR_95_PERCENT * standardError(player, total))
                .reduce(RULE_OF_THREE / effectiveSize, Math::max);
    }

    /** That of a weighted mean. */
    private double standardError(int player, double total) {
        double equity = 0;
        for (int winners = 1; winners < weights.length; winners++) {
            equity += weights[winners] / total * share(player, winners);
        }
        double squares = 0;
        for (int winners = 1; winners < weights.length; winners++) {
            double deviation = share(player, winners) - equity;
            squares += squaredWeights[winners] * deviation * deviation;
        }
        return Math.sqrt(squares) / total;
    }

    private static double share(int player, int winners) {
        return (double) (winners >> player & 1) / Integer.bitCount(winners);
    }

    private static double sum(double[] values) {
        return Arrays.stream(values).sum();
    }
}
