package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a win of some value pays at a table, in figures, in words and in JSON. */
public record WinPrice(Value value, boolean isDealer, boolean isTsumo, TableOptions table) {

    /** Nothing without a win. */
    public static int totalOf(Verdict verdict, Situation situation, TableOptions table) {
        return verdict instanceof Verdict.Score score
                ? new WinPrice(score.value(), situation.isDealer(), situation.isTsumo(), table).total()
                : 0;
    }

    public Payment payment() {
        return Payment.of(value, isDealer, isTsumo, table.honba().orElse(0), table.players());
    }

    /** All that the winner collects. */
    public int total() {
        return payment().total(table.sticks().orElse(0));
    }

    /** Whether the total is anything but the one payment. */
    public boolean addsUp() {
        return isTsumo || total() != payment().sum();
    }

    public Text whoPays() {
        Payment payment = payment();
        if (payment instanceof Payment.Tsumo tsumo) {
            return WORDS.say("pay.tsumo", tsumo.dealer(), tsumo.nonDealer(), tsumo.nonDealers());
        }
        return payment instanceof Payment.DealerTsumo all
                ? WORDS.say("pay.dealer-tsumo", all.nonDealer())
                : WORDS.say("pay.ron", payment.sum());
    }

    /** As players call it out: 3900, 2100/4100 or 4000 all. */
    public Text figures() {
        Payment payment = payment();
        if (payment instanceof Payment.Tsumo tsumo) {
            return Text.join("/", List.of(Text.number(tsumo.nonDealer()), Text.number(tsumo.dealer())));
        }
        return payment instanceof Payment.DealerTsumo all
                ? WORDS.say("pay.all", all.nonDealer())
                : Text.number(payment.sum());
    }

    /** What the counters add, if there are any. */
    public Optional<Text> counters() {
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

    /** A sentence on the total, where {@link #whoPays} does not already show it. */
    public Optional<Text> collected() {
        return counters()
                .map(parts -> WORDS.say("pay.total-with", total(), parts))
                .or(() -> isTsumo ? Optional.of(WORDS.say("pay.total", total())) : Optional.empty());
    }

    public void write(Json json) {
        Payment payment = payment();
        json.object("payments", () -> {
            if (payment instanceof Payment.Tsumo tsumo) {
                json.field("dealer", tsumo.dealer()).field("nonDealer", tsumo.nonDealer());
            } else if (payment instanceof Payment.DealerTsumo all) {
                json.field("nonDealer", all.nonDealer());
            } else {
                json.field("discarder", payment.sum());
            }
        });
        json.field("total", total());
        value.limit().ifPresent(limit -> json.field("limit", Ids.of(limit)));
    }
}
