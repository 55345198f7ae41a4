package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Payment;
import java.util.ArrayList;
import java.util.List;

/**
 * How one player finished.
 *
 * @param score with any leftover sticks
 * @param result in points, after the return, uma, oka and penalties. Players write it in thousands
 * @param place from 1; players who share places each have their mean
 */
public record Placing(int score, int result, double place) {
    private static final int SMALLEST_STICK = 100;

    /** By seat. */
    static List<Placing> of(GameRules rules, TableState state) {
        Stakes stakes = rules.stakes();
        int leftover = rules.has(TableRule.LEFTOVER_STICKS_TO_FIRST) ? state.sticks() * Payment.STICK : 0;
        List<Integer> ranking = state.scores().ranking();
        List<Placing> placings = new ArrayList<>();
        for (int seat : state.scores().seats()) {
            List<Integer> tied = tiedWith(seat, rules, state.scores());
            int ahead = ranking.indexOf(tied.get(0));
            int uma = new Points(stakes.uma().byPlace().subList(ahead, ahead + tied.size())).sum();
            int bonus = share(uma + (ahead == 0 ? stakes.oka() : 0), tied, seat, rules);
            int score = state.scores().of(seat) + (ahead == 0 ? share(leftover, tied, seat, rules) : 0);
            int result =
                    score - stakes.returnScore() + bonus - state.penalties().of(seat);
            placings.add(new Placing(score, result, ahead + (tied.size() + 1) / 2.0));
        }
        return List.copyOf(placings);
    }

    /** Those who share this player's place, the player included, in seat order. */
    private static List<Integer> tiedWith(int seat, GameRules rules, Points scores) {
        return rules.has(TableRule.SHARED_PLACES)
                ? scores.seats().stream()
                        .filter(other -> scores.of(other) == scores.of(seat))
                        .toList()
                : List.of(seat);
    }

    private static int share(int total, List<Integer> tied, int seat, GameRules rules) {
        if (!rules.has(TableRule.REMAINDER_BY_SEAT) || total % SMALLEST_STICK != 0) {
            return Math.floorDiv(total, tied.size());
        }
        int units = total / SMALLEST_STICK;
        boolean getsRemainder = tied.indexOf(seat) < Math.floorMod(units, tied.size());
        return (Math.floorDiv(units, tied.size()) + (getsRemainder ? 1 : 0)) * SMALLEST_STICK;
    }
}
