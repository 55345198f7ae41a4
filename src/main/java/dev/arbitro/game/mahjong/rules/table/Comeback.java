package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cheapest wins that put a player first, with the honba and sticks on the table. Each is empty if not even a
 * yakuman does.
 *
 * @param offLeader a ron on the leader's discard
 * @param offAnyone a ron on whichever discard comes
 */
public record Comeback(Optional<Value> offAnyone, Optional<Value> offLeader, Optional<Value> tsumo) {
    private static final List<Integer> USUAL_FU = List.of(30, 40, 50, 60, 70);

    public static Comeback of(int seat, GameRules rules, RiichiRules scoring, TableState state) {
        List<Value> values = valuesUnder(scoring);
        List<Integer> others =
                state.scores().ranking().stream().filter(other -> other != seat).toList();
        Predicate<Play> comesFirst = play ->
                isFirst(seat, rules, GameFlow.resolve(rules, state, play).after());
        BiPredicate<Value, Integer> byRon = (value, discarder) ->
                comesFirst.test(new Play.Ron(List.of(WonHand.of(seat, value)), discarder, Set.of()));
        return new Comeback(
                cheapest(values, value -> others.stream().allMatch(other -> byRon.test(value, other))),
                cheapest(values, value -> byRon.test(value, others.get(0))),
                cheapest(values, value -> comesFirst.test(new Play.Tsumo(WonHand.of(seat, value), Set.of()))));
    }

    private static Optional<Value> cheapest(List<Value> values, Predicate<Value> isEnough) {
        return values.stream().filter(isEnough).findFirst();
    }

    private static boolean isFirst(int seat, GameRules rules, TableState after) {
        List<Integer> ranking = after.scores().ranking();
        boolean isShared = rules.has(TableRule.SHARED_PLACES)
                && after.scores().of(ranking.get(0)) == after.scores().of(ranking.get(1));
        return ranking.get(0) == seat && !isShared;
    }

    private static List<Value> valuesUnder(RiichiRules scoring) {
        Stream<Value> counted = IntStream.range(1, Limit.MANGAN.han())
                .boxed()
                .flatMap(han -> USUAL_FU.stream().map(fu -> Value.of(han, fu, scoring)));
        return Stream.concat(counted, Stream.of(Limit.values()).map(Value::of))
                .distinct()
                .sorted(Comparator.comparingInt(Value::basicPoints))
                .toList();
    }
}
