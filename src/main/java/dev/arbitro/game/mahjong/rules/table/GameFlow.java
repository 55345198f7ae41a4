package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Payment;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** What one play does to a game: who pays, who deals next, and whether the game is over. */
public final class GameFlow {
    private final GameRules rules;
    private final TableState state;
    private final HandPayments payments;

    private GameFlow(GameRules rules, TableState state) {
        this.rules = rules;
        this.state = state;
        this.payments = new HandPayments(rules, state);
    }

    /** The play must be one that the rules have, in a game that is not over. */
    public static Resolution resolve(GameRules rules, TableState before, Play play) {
        return new GameFlow(rules, before.withRiichi(play.riichi())).resolve(play);
    }

    private Resolution resolve(Play play) {
        if (play instanceof Play.Ron ron) {
            return ron(ron);
        }
        if (play instanceof Play.Tsumo tsumo) {
            return win(List.of(tsumo.win()), payments.tsumo(tsumo.win()));
        }
        if (play instanceof Play.Draw draw) {
            return draw(draw);
        }
        if (play instanceof Play.Abort) {
            return abort();
        }
        if (play instanceof Play.Chombo chombo) {
            return chombo(chombo.seat());
        }
        if (play instanceof Play.Penalty penalty) {
            return Resolution.of(state.withPenalty(penalty.seat(), penalty.points()));
        }
        if (play instanceof Play.Adjust adjust) {
            return new Resolution(
                    adjust.moved(), payments.none(), List.of(), state.withMoved(adjust.moved()), List.of());
        }
        return play instanceof Play.End ? Resolution.of(state).ending(rules) : Resolution.of(state);
    }

    private Resolution ron(Play.Ron ron) {
        if (ron.wins().size() == 3 && rules.has(TableRule.TRIPLE_RON_ABORTS)) {
            return abort().with(Remark.TRIPLE_RON_ABORTED);
        }
        List<WonHand> nearestFirst = ron.wins().stream()
                .sorted(Comparator.comparingInt(win -> Math.floorMod(win.seat() - ron.discarder(), state.players())))
                .limit(rules.has(TableRule.MULTIPLE_RON) ? ron.wins().size() : 1)
                .toList();
        Points paid = payments.none();
        for (WonHand win : nearestFirst) {
            boolean getsHonba = win.equals(nearestFirst.get(0)) || rules.has(TableRule.COUNTERS_FOR_EVERY_WINNER);
            paid = paid.plus(payments.ron(win, ron.discarder(), getsHonba ? state.honba() : 0));
        }
        Resolution won = win(nearestFirst, paid);
        return nearestFirst.size() < ron.wins().size() ? won.with(Remark.NEAREST_WINNER_ONLY) : won;
    }

    private Resolution win(List<WonHand> nearestFirst, Points paid) {
        int nearest = nearestFirst.get(0).seat();
        Points taken = payments.none().plus(nearest, state.sticks() * Payment.STICK);
        for (WonHand win : nearestFirst) {
            if (rules.has(TableRule.COUNTERS_FOR_EVERY_WINNER)
                    && state.inRiichi().contains(win.seat())) {
                taken = taken.moved(nearest, win.seat(), Payment.STICK);
            }
        }
        boolean repeats = nearestFirst.stream().anyMatch(win -> win.seat() == state.dealer());
        Resolution won = endingIfDue(nextHand(paid, taken, repeats, repeats ? state.honba() + 1 : 0), repeats);
        return nearestFirst.stream().anyMatch(win -> win.liability().isPresent()) ? won.with(Remark.LIABILITY) : won;
    }

    private Resolution draw(Play.Draw draw) {
        boolean isNagashi = !draw.nagashi().isEmpty();
        Points paid = isNagashi ? payments.nagashi(draw.nagashi()) : payments.noten(draw.tenpai());
        boolean repeats = draw.tenpai().contains(state.dealer());
        Resolution drawn = endingIfDue(nextHand(paid, payments.none(), repeats, state.honba() + 1), repeats);
        return isNagashi ? drawn.with(Remark.NAGASHI) : drawn;
    }

    /** A game never ends on an abort. */
    private Resolution abort() {
        return nextHand(payments.none(), payments.none(), true, state.honba() + 1);
    }

    private Resolution chombo(int offender) {
        Points returned = payments.none();
        for (int seat : state.inRiichi()) {
            returned = returned.plus(seat, Payment.STICK);
        }
        Points paid = rules.chombo().isReverseMangan() ? payments.reverseMangan(offender) : payments.none();
        Resolution dealtAgain = new GameFlow(
                        rules, state.withPenalty(offender, rules.chombo().offResult()))
                .nextHand(paid, returned, true, state.honba());
        return isBankrupt(dealtAgain.after())
                ? dealtAgain.with(Remark.BANKRUPT).ending(rules)
                : dealtAgain.with(Remark.DEALT_AGAIN);
    }

    private Resolution nextHand(Points paid, Points taken, boolean repeats, int honba) {
        TableState next = new TableState(
                repeats ? state.deal() : state.deal() + 1,
                honba,
                state.sticks() - taken.sum() / Payment.STICK,
                state.scores().plus(paid).plus(taken),
                Set.of(),
                state.penalties());
        return new Resolution(paid, taken, List.of(), next, List.of());
    }

    private Resolution endingIfDue(Resolution hand, boolean repeats) {
        if (isBankrupt(hand.after())) {
            return hand.with(Remark.BANKRUPT).ending(rules);
        }
        if (!state.isLastHand(rules)) {
            return hand;
        }
        if (!rules.has(TableRule.PLAYS_TO_TARGET)) {
            return repeats ? hand : hand.ending(rules);
        }
        Points scores = hand.after().scores();
        int leader = scores.ranking().get(0);
        boolean reachedTarget = scores.of(leader) >= rules.stakes().target();
        if (repeats) {
            return reachedTarget && leader == state.dealer()
                    ? hand.with(Remark.DEALER_STOPS).ending(rules)
                    : hand;
        }
        boolean extraRoundIsOver = state.deal() == rules.lastDeal() + state.players();
        return reachedTarget || extraRoundIsOver ? hand.ending(rules) : hand.with(Remark.EXTRA_ROUND);
    }

    private boolean isBankrupt(TableState after) {
        return rules.has(TableRule.BANKRUPTCY) && Collections.min(after.scores().bySeat()) < 0;
    }
}
