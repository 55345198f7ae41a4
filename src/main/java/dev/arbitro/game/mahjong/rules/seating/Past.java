package dev.arbitro.game.mahjong.rules.seating;

import static dev.arbitro.game.mahjong.rules.seating.Round.SEATS;

import java.util.List;

/** What some rounds leave behind, by player. */
final class Past {

    final int[][] meetings;
    final int[][] winds;
    final int[] byes;

    Past(int entrants, List<Round> rounds) {
        meetings = new int[entrants][entrants];
        winds = new int[entrants][SEATS];
        byes = new int[entrants];
        rounds.forEach(this::add);
    }

    void add(Round round) {
        round.byes().forEach(player -> byes[player]++);
        for (List<Integer> table : round.tables()) {
            for (int wind = 0; wind < SEATS; wind++) {
                int player = table.get(wind);
                winds[player][wind]++;
                table.forEach(other -> meetings[player][other] += other == player ? 0 : 1);
            }
        }
    }

    /** A pair's third meeting counts as two repeats more, so that repeats are spread. */
    int repeats() {
        int twice = 0;
        for (int[] row : meetings) {
            for (int times : row) {
                twice += times * (times - 1) / 2;
            }
        }
        return twice / 2;
    }
}
