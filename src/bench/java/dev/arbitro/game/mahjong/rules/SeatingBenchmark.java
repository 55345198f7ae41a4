package dev.arbitro.game.mahjong.rules;

import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.rules.seating.SeatPlanner;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The seating of a tournament's largest field, with the flags of {@code serve}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SeatingBenchmark {

    private final List<Integer> players = IntStream.range(0, 200).boxed().toList();
    private final List<Round> played = new SeatPlanner(200, players, List.of(), 1).fixed(10);

    @Benchmark
    public List<Round> twelveFixedRounds() {
        return new SeatPlanner(200, players, List.of(), 1).fixed(12);
    }

    /** Repeats cannot be avoided, so the search takes all its steps. */
    @Benchmark
    public List<Round> thirtyFixedRoundsOfFifty() {
        return new SeatPlanner(50, players.subList(0, 50), List.of(), 1).fixed(30);
    }

    @Benchmark
    public Round swissRound() {
        return new SeatPlanner(200, players, played, 1).swiss(players, false);
    }
}
