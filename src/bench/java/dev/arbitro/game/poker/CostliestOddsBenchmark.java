package dev.arbitro.game.poker;

import dev.arbitro.testing.Player;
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

/** The costliest {@code /odds} found among games, table sizes and streets, from typed text to worded reply. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class CostliestOddsBenchmark {
    @Benchmark
    public String sixCardOmahaHighLowOnTheTurn() {
        return Player.ENGLISH.reads(
                "/odds game:omaha8 7s5h6h6s8h3d 5c6d8s5s2s5d 4cAs4h4s6c2h 7dAh4d2c3c7h board:3s2dAd3h");
    }

    /** Every option at once, on a whole board, which is counted street by street. */
    @Benchmark
    public String withWildsOnAWholeBoard() {
        return Player.ENGLISH.reads(
                "/odds game:omaha8 7s5h6h6s8h3d 5c6d8s5s2s5d 4cAs4h4s6c2h 7dAh4d2c3c7h board:3s2dAd3hKs wild:Kh jokers:2 bug copies:on natural:on");
    }
}
