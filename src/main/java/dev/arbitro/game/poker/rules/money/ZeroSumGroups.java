package dev.arbitro.game.poker.rules.money;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Parts balances into as many groups as possible that each sum to zero. A group of k players settles in k − 1 transfers
 * and no fewer, so the most groups make the fewest transfers.
 *
 * @param groups the players in each. Whoever broke even is in none
 * @param isBest false where there were too many players to search
 */
record ZeroSumGroups(List<List<Integer>> groups, boolean isBest) {
    /** The search takes a byte for each subset of the players. */
    private static final int MAX_SEARCHED = 20;

    /** The balances must sum to zero. */
    static ZeroSumGroups of(List<Money> balances) {
        List<List<Integer>> groups = new ArrayList<>();
        List<Integer> rest = new ArrayList<>();
        // Some best answer always pairs a loss with an equal win.
        for (int player = 0; player < balances.size(); player++) {
            long cents = balances.get(player).cents();
            Optional<Integer> opposite = rest.stream()
                    .filter(other -> balances.get(other).cents() == -cents)
                    .findFirst();
            if (opposite.isPresent()) {
                rest.remove(opposite.get());
                groups.add(List.of(opposite.get(), player));
            } else if (cents != 0) {
                rest.add(player);
            }
        }
        boolean isSearched = rest.size() <= MAX_SEARCHED;
        groups.addAll(isSearched ? search(rest, balances) : List.of(rest));
        return new ZeroSumGroups(groups, isSearched);
    }

    /** Takes the players out one by one, in the order that most often leaves a subset that sums to zero. */
    private static List<List<Integer>> search(List<Integer> players, List<Money> balances) {
        long[] cents = players.stream()
                .mapToLong(player -> balances.get(player).cents())
                .toArray();
        byte[] most = mostGroups(cents);
        List<List<Integer>> groups = new ArrayList<>();
        List<Integer> group = new ArrayList<>();
        long sum = 0;
        for (int subset = most.length - 1; subset != 0; ) {
            int next = bestToRemove(subset, most);
            subset ^= 1 << next;
            group.add(players.get(next));
            sum += cents[next];
            if (sum == 0) {
                groups.add(List.copyOf(group));
                group.clear();
            }
        }
        return groups;
    }

    /** For each subset, as a bit mask: the most zero-sum groups that it holds. */
    private static byte[] mostGroups(long[] cents) {
        long[] sumOfFirst = new long[cents.length + 1];
        for (int count = 0; count < cents.length; count++) {
            sumOfFirst[count + 1] = sumOfFirst[count] + cents[count];
        }
        byte[] most = new byte[1 << cents.length];
        long sum = 0;
        for (int subset = 1; subset < most.length; subset++) {
            // Counting up sets one bit, and clears all those below it.
            int added = Integer.numberOfTrailingZeros(subset);
            sum += cents[added] - sumOfFirst[added];
            int best = 0;
            for (int left = subset; left != 0; left &= left - 1) {
                best = Math.max(best, most[subset ^ (left & -left)]);
            }
            most[subset] = (byte) (sum == 0 ? best + 1 : best);
        }
        return most;
    }

    private static int bestToRemove(int subset, byte[] most) {
        return IntStream.range(0, MAX_SEARCHED)
                .filter(player -> (subset >> player & 1) == 1)
                .boxed()
                .max(Comparator.comparingInt(player -> most[subset ^ (1 << player)]))
                .orElseThrow();
    }
}
