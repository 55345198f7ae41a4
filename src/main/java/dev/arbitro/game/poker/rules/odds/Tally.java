package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.List;

/** How many boards each combination of high and low winners takes. Players are bits, as in {@link Lead}. */
final class Tally {
    private final int players;
    /** By low winners, then high winners. Few sets of low winners occur, so rows are made on demand. */
    private final int[][] boards;

    Tally(int players) {
        this.players = players;
        boards = new int[1 << players][];
    }

    void add(int highWinners, int lowWinners, int count) {
        if (boards[lowWinners] == null) {
            boards[lowWinners] = new int[1 << players];
        }
        boards[lowWinners][highWinners] += count;
    }

    Odds odds() {
        long total = 0;
        Chance[] chances = new Chance[players];
        Arrays.fill(chances, new Chance(0, 0, 0));
        for (int low = 0; low < boards.length; low++) {
            for (int high = 1; boards[low] != null && high < boards.length; high++) {
                int count = boards[low][high];
                total += count;
                for (int player = 0; count > 0 && player < players; player++) {
                    chances[player] =
                            chances[player].plus(count, half(player, high) + half(player, low == 0 ? high : low));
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
