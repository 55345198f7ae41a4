package dev.arbitro.game.poker.rules.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The ways to rename the suits that leave a question as it is. Whatever they turn into each other is counted once. */
final class SuitSymmetry {
    /** Each gives every suit's new name. */
    private final List<int[]> renamings = new ArrayList<>();

    SuitSymmetry(RangeDeal deal, long[][] hands) {
        long board = CardSet.of(deal.board());
        long dead = CardSet.of(deal.dead());
        long[][] sorted = Arrays.stream(hands)
                .map(range -> Arrays.stream(range).sorted().toArray())
                .toArray(long[][]::new);
        for (int[] renaming : permutations(CardSet.SUITS)) {
            if (renamed(board, renaming) == board
                    && renamed(dead, renaming) == dead
                    && Arrays.stream(sorted).allMatch(range -> keeps(range, renaming))) {
                renamings.add(renaming);
            }
        }
    }

    /** How many suits this one stands for: all that are like it if it is the first of them, and otherwise none. */
    int weightOf(int suit) {
        int[] alike = renamings.stream()
                .mapToInt(renaming -> renaming[suit])
                .distinct()
                .sorted()
                .toArray();
        return alike[0] == suit ? alike.length : 0;
    }

    /** As for a suit, for one hand of each player. */
    int weightOf(long[] deal) {
        int unchanged = 0;
        for (int[] renaming : renamings) {
            int order = 0;
            for (int seat = 0; order == 0 && seat < deal.length; seat++) {
                order = Long.compare(renamed(deal[seat], renaming), deal[seat]);
            }
            if (order < 0) {
                return 0;
            }
            unchanged += order == 0 ? 1 : 0;
        }
        return renamings.size() / unchanged;
    }

    private static boolean keeps(long[] sortedHands, int[] renaming) {
        for (long hand : sortedHands) {
            if (Arrays.binarySearch(sortedHands, renamed(hand, renaming)) < 0) {
                return false;
            }
        }
        return true;
    }

    private static long renamed(long cards, int[] renaming) {
        long renamed = 0;
        for (int suit = 0; suit < CardSet.SUITS; suit++) {
            renamed |= (long) CardSet.ranks(cards, suit) << (renaming[suit] * CardSet.SUIT_BITS);
        }
        return renamed;
    }

    private static List<int[]> permutations(int size) {
        if (size == 0) {
            return List.of(new int[0]);
        }
        return permutations(size - 1).stream()
                .flatMap(shorter -> IntStream.range(0, size).mapToObj(place -> {
                    int[] longer = Arrays.copyOf(shorter, size);
                    longer[size - 1] = longer[place];
                    longer[place] = size - 1;
                    return longer;
                }))
                .toList();
    }
}
