package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Set;

/** Who pays whom at the end of one hand. Riichi sticks are not part of it. */
public final class HandPayments {
    private static final Value MANGAN = Value.of(Limit.MANGAN);

    /** A draw moves this much for each player but one. */
    private static final int NOTEN_UNIT = 1000;

    private final GameRules rules;
    private final TableState state;

    HandPayments(GameRules rules, TableState state) {
        this.rules = rules;
        this.state = state;
    }

    Points none() {
        return Points.each(state.players(), 0);
    }

    Points ron(WonHand win, int discarder, int honba) {
        int counters = honba * Payment.HONBA * (state.players() - 1);
        Points paid = none().moved(discarder, win.seat(), ronPrice(win.seat(), win.value()) + counters);
        if (win.liability().isEmpty()) {
            return paid;
        }
        int half = ronPrice(win.seat(), covered(win)) / 2;
        int takenOver = half + (rules.has(TableRule.LIABLE_PAYS_HONBA_ON_RON) ? counters : 0);
        return paid.moved(win.liability().get().seat(), discarder, takenOver);
    }

    Points tsumo(WonHand win) {
        if (win.liability().isEmpty()) {
            return tsumo(win.seat(), win.value(), state.honba());
        }
        Value covered = covered(win);
        Value rest = new Value(win.value().basicPoints() - covered.basicPoints());
        boolean sharesHonba = rest.basicPoints() > 0 && rules.has(TableRule.HONBA_FOLLOWS_OTHER_YAKUMAN);
        int owed = tsumo(win.seat(), covered, sharesHonba ? 0 : state.honba()).of(win.seat());
        return tsumo(win.seat(), rest, sharesHonba ? state.honba() : 0)
                .moved(win.liability().get().seat(), win.seat(), owed);
    }

    Points nagashi(Set<Integer> seats) {
        return seats.stream().map(seat -> tsumo(seat, MANGAN, 0)).reduce(none(), Points::plus);
    }

    Points reverseMangan(int offender) {
        return tsumo(offender, MANGAN, 0).map(amount -> -amount);
    }

    public static int notenTotal(int players) {
        return NOTEN_UNIT * (players - 1);
    }

    Points noten(Set<Integer> tenpai) {
        int noten = state.players() - tenpai.size();
        if (tenpai.isEmpty() || noten == 0) {
            return none();
        }
        int total = notenTotal(state.players());
        return new Points(state.scores().seats().stream()
                .map(seat -> tenpai.contains(seat) ? total / tenpai.size() : -total / noten)
                .toList());
    }

    /** With three players the absent one's share is lost. */
    private Points tsumo(int winner, Value value, int honba) {
        Points paid = none();
        for (int payer : state.scores().seats()) {
            if (payer != winner) {
                int times = winner == state.dealer() || payer == state.dealer() ? 2 : 1;
                paid = paid.moved(payer, winner, value.share(times) + honba * Payment.HONBA);
            }
        }
        return paid;
    }

    private int ronPrice(int winner, Value value) {
        return value.share(winner == state.dealer() ? 6 : 4);
    }

    /** The part of the hand that the liable player answers for. */
    private Value covered(WonHand win) {
        Value fed = win.liability().orElseThrow().fed();
        boolean coversAll = rules.has(TableRule.LIABILITY_COVERS_ALL)
                || fed.basicPoints() > win.value().basicPoints();
        return coversAll ? win.value() : fed;
    }
}
