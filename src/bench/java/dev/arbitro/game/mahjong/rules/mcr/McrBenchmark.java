package dev.arbitro.game.mahjong.rules.mcr;

import dev.arbitro.game.mahjong.rules.chinese.RandomWins;
import dev.arbitro.game.mahjong.rules.chinese.Win;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Parsed Chinese Official hands a second, on one thread, with the optimising compiler. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@OperationsPerInvocation(McrBenchmark.SIZE)
public class McrBenchmark {
    static final int SIZE = 10_000;

    private final List<Win> wins = new RandomWins(1).stream().limit(SIZE).toList();

    @Benchmark
    public void score(Blackhole sink) {
        for (Win win : wins) {
            sink.consume(McrRules.GREEN_BOOK.score(win));
        }
    }
}
