package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.List;

/** How many boards each combination of high and low winners takes. Players are bits, as in {@link Lead}. */
final class WinCounts {
    private final int players;
    /** By high winners, then low winners. Few sets of winners occur, so rows are made on demand. */
    private final int[][] boards;

    WinCounts(int players) {
        this.players = players;
        boards = new int[1 << players][];
    }

    /** The counters for these high winners, by low winners, for the caller to add to. */
    int[] boardsWonBy(int highWinners) {
        if (boards[highWinners] == null) {
            boards[highWinners] = new int[1 << players];
        }
        return boards[highWinners];
    }

    Odds odds() {
        long total = 0;
        Chance[] chances = new Chance[players];
        Arrays.fill(chances, new Chance(0, 0, 0));
        for (int high = 1; high < boards.length; high++) {
            for (int low = 0; boards[high] != null && low < boards.length; low++) {
                int count = boards[high][low];
                total += count;
                for (int player = 0; count > 0 && player < players; player++) {
                    int share = half(player, high) + half(player, low == 0 ? high : low);
                    chances[player] = chances[player].plus(count, share);
                }
            }
        }
        return new Odds(total, List.of(chances));
    }

    /** What a player gets of half a pot. */
    private static int half(int player, int winners) {
        return (winners >> player & 1) * Chance.POT / 2 / Integer.bitCount(winners);
    }
}
