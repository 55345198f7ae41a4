package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Who pays what, in words and in JSON. */
public final class Payments {
    private Payments() {}

    public static Text say(Payment payment) {
        if (payment instanceof Payment.Tsumo tsumo) {
            return WORDS.say("pay.tsumo", tsumo.dealer(), tsumo.nonDealer(), tsumo.nonDealers());
        }
        return payment instanceof Payment.DealerTsumo all
                ? WORDS.say("pay.dealer-tsumo", all.nonDealer())
                : WORDS.say("pay.ron", payment.sum());
    }

    /** As players call it out: 3900, 2100/4100 or 4000 all. */
    public static Text figures(Payment payment) {
        if (payment instanceof Payment.Tsumo tsumo) {
            return Text.join("/", List.of(Text.number(tsumo.nonDealer()), Text.number(tsumo.dealer())));
        }
        return payment instanceof Payment.DealerTsumo all
                ? WORDS.say("pay.all", all.nonDealer())
                : Text.number(payment.sum());
    }

    /** What the counters add, if there are any. */
    public static Optional<Text> counters(TableOptions table) {
        int honba = table.honba().orElse(0);
        int sticks = table.sticks().orElse(0);
        List<Text> parts = new ArrayList<>();
        if (honba > 0) {
            parts.add(WORDS.say("pay.honba", honba, Payment.forHonba(honba, table.players())));
        }
        if (sticks > 0) {
            parts.add(WORDS.say("pay.sticks", sticks, Payment.STICK * sticks));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(Text.and(parts));
    }

    /** A sentence on all that the winner collects, and the {@link #counters} in it. */
    public static Text collected(int total, Optional<Text> counters) {
        return counters.map(parts -> WORDS.say("pay.total-with", total, parts))
                .orElseGet(() -> WORDS.say("pay.total", total));
    }

    public static void write(Json json, Payment payment, TableOptions table) {
        json.object("payments", () -> {
            if (payment instanceof Payment.Tsumo tsumo) {
                json.field("dealer", tsumo.dealer()).field("nonDealer", tsumo.nonDealer());
            } else if (payment instanceof Payment.DealerTsumo all) {
                json.field("nonDealer", all.nonDealer());
            } else {
                json.field("discarder", payment.sum());
            }
        });
        json.field("total", table.total(payment));
    }
}
