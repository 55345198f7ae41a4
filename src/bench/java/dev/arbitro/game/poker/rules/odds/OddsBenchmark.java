package dev.arbitro.game.poker.rules.odds;

import static dev.arbitro.game.poker.rules.Cards.cards;
import static dev.arbitro.game.poker.rules.Cards.players;

import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Exact odds. {@code src/bench/js/odds.js} times the two heads-up deals with {@code phe}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class OddsBenchmark {
    private final Deal holdem = deal(Variant.HOLDEM, "AsKs QhQd");
    private final Deal omaha = deal(Variant.OMAHA, "AsKsQhJh TdTc9d8c");

    private final Deal deucesWild = with(holdem, new Wilds(Set.copyOf(cards("2s2c2d2h")), 0, false, false, false));
    private final Deal twoJokers = with(holdem, new Wilds(Set.of(), 2, false, false, false));

    @Benchmark
    public Odds holdemDeucesWild() {
        return Odds.of(deucesWild);
    }

    @Benchmark
    public Odds holdemTwoJokers() {
        return Odds.of(twoJokers);
    }

    @Benchmark
    public Odds holdemHeadsUp() {
        return Odds.of(holdem);
    }

    @Benchmark
    public Odds omahaHeadsUp() {
        return Odds.of(omaha);
    }

    private static Deal deal(Variant variant, String hands) {
        return new Deal(variant.forTableOf(2), players(hands), List.of(), List.of());
    }

    private static Deal with(Deal deal, Wilds wilds) {
        return new Deal(deal.rules().with(wilds), deal.players(), deal.board(), deal.dead());
    }
}
