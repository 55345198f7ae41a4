package dev.arbitro;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.testing.Player;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reading, refusing and trying to repair the longest text allowed, made of words that have many readings. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class LongTextBenchmark {

    @Param({"/riichi ", "/odds ", "/poker ", "/settle ", "/rules ", ""})
    public String command;

    @Param({"two ", "QQ+,", "q", "random ", "e ", "七 ", "scartare 3 handed "})
    public String word;

    @Benchmark
    public Outcome read() {
        return Player.ENGLISH.outcome(command + word.repeat(CommandLine.MAX_TEXT_LENGTH / word.length()));
    }
}
