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

/** The largest {@code /settle} and {@code /chop}, from typed text to worded reply, with the flags of {@code serve}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class MoneyBenchmark {

    /** No loss equals a win, so all twenty are searched. */
    @Benchmark
    public String settleTwentyPlayers() {
        return Player.ENGLISH.reads("/settle P1 +11 P2 +13 P3 +17 P4 +19 P5 +23 P6 +29 P7 +31 P8 +37 P9 +41 P10 +43"
                + " P11 -12 P12 -14 P13 -16 P14 -20 P15 -24 P16 -28 P17 -30 P18 -36 P19 -40 P20 -44");
    }

    @Benchmark
    public String chopTwelvePlayers() {
        return Player.ENGLISH.reads(
                "/chop P1 87431 P2 72409 P3 87013 P4 73127 P5 88301 P6 82007 P7 34319 P8 7907 P9 85411"
                        + " P10 15013 P11 61001 P12 49999 prizes 1000 610 370 290 230 170 130 110 70 50 30 20");
    }
}
