package dev.arbitro.game.mahjong.points;

import dev.arbitro.game.mahjong.payment.WinPrice;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks which hands make a payment.
 *
 * @param figures one payment or all that is won, or the two shares of a tsumo, the smaller first
 */
record PaymentQuery(List<Integer> figures, Claims claims, TableOptions table) implements PointsText {
    private static final List<Integer> FU = List.of(20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110);
    private static final int MAX_YAKUMAN = 6;

    /** One kind of win that makes the payment, with the sizes at which it does. */
    record Match(WinPrice price, List<PointsQuery.Size> sizes) {}

    List<Match> matches() {
        List<Match> matches = new ArrayList<>();
        for (boolean isTsumo : new boolean[] {false, true}) {
            for (boolean isDealer : new boolean[] {false, true}) {
                Map<Payment, Match> paying = new LinkedHashMap<>();
                for (PointsQuery.Size size : sizes(table.rules()).toList()) {
                    PointsQuery hand = new PointsQuery(size, claims, table, false);
                    WinPrice price = hand.price(isDealer, isTsumo);
                    if (hand.admits(isDealer, isTsumo) && isPaidBy(price.payment(), price.total())) {
                        paying.computeIfAbsent(price.payment(), first -> new Match(price, new ArrayList<>()))
                                .sizes()
                                .add(size);
                    }
                }
                matches.addAll(paying.values());
            }
        }
        return matches;
    }

    private boolean isPaidBy(Payment payment, int total) {
        return figures.equals(List.of(total))
                || figures.equals(List.of(payment.sum()))
                || (payment instanceof Payment.Tsumo shares
                        && figures.equals(List.of(shares.nonDealer(), shares.dealer())))
                || (payment instanceof Payment.DealerTsumo all && figures.equals(List.of(all.nonDealer())));
    }

    /** A limit stands for all the han and fu that reach it. */
    private static Stream<PointsQuery.Size> sizes(RiichiRules rules) {
        Stream<PointsQuery.Size> counted = IntStream.range(1, Limit.MANGAN.han())
                .boxed()
                .flatMap(han -> FU.stream().map(fu -> new PointsQuery.Counted(han, Optional.of(fu))));
        Stream<PointsQuery.Size> limits = Stream.of(Limit.values())
                .flatMap(limit -> IntStream.rangeClosed(
                                1, limit == Limit.YAKUMAN && rules.has(RuleOption.ADDED_YAKUMAN) ? MAX_YAKUMAN : 1)
                        .mapToObj(multiple -> new PointsQuery.Named(limit, multiple)));
        return Stream.concat(counted.filter(size -> size.value(rules).limit().isEmpty()), limits);
    }

    String typedFigures() {
        return figures.stream().map(String::valueOf).collect(Collectors.joining("/"));
    }

    @Override
    public String text() {
        StringJoiner text = new StringJoiner(" ").add(typedFigures());
        PointsQuery.writeWay(claims, text);
        table.writeTo(text);
        return text.toString();
    }
}
