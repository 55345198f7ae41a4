package dev.arbitro.game.poker.ledger.tournament;

import dev.arbitro.core.log.Fields;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.tournament.Blinds;
import dev.arbitro.game.poker.rules.tournament.Payouts;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a poker tournament was opened with.
 *
 * @param payouts empty for the usual ones, which depend on how many enter
 */
record Structure(Amount buyIn, long stack, Duration level, List<Blinds> blinds, Optional<Payouts> payouts) {

    static Structure in(Fields fields) {
        List<Long> small = longs(fields, "small");
        List<Long> big = longs(fields, "big");
        return new Structure(
                new Amount(longs(fields, "buyin").get(0), fields.strings("sign").get(0)),
                longs(fields, "stack").get(0),
                Duration.ofSeconds(fields.number("seconds")),
                IntStream.range(0, small.size())
                        .mapToObj(level -> new Blinds(small.get(level), big.get(level)))
                        .toList(),
                Optional.of(longs(fields, "payouts"))
                        .filter(all -> !all.isEmpty())
                        .map(all -> new Payouts(all.stream().map(Money::new).toList())));
    }

    Fields putIn(Fields fields) {
        return fields.putOne("buyin", buyIn.cents())
                .putOne("sign", buyIn.currency())
                .putOne("stack", stack)
                .putOne("seconds", level.toSeconds())
                .put("small", blinds.stream().map(Blinds::small))
                .put("big", blinds.stream().map(Blinds::big))
                .put(
                        "payouts",
                        payouts.stream()
                                .flatMap(typed -> typed.percentages().stream())
                                .map(Money::cents));
    }

    MoneyFormat money() {
        return new MoneyFormat(buyIn.currency());
    }

    private static List<Long> longs(Fields fields, String key) {
        return fields.strings(key).stream().map(Long::valueOf).toList();
    }
}
