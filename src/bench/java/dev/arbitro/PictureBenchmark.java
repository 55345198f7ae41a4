package dev.arbitro;

import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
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

/** From a command's first example to its worded reply and encoded picture. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class PictureBenchmark {

    @Param({"mahjong", "riichi", "showdown"})
    public String command;

    @Benchmark
    public RenderedReply replyWithPicture() {
        String line = Player.REFEREE.find(command).orElseThrow().usage().firstExample();
        return RenderedReply.withPicture(
                Player.REFEREE.rule(line, Player.ENGLISH.request()).reply(), Language.EN);
    }
}
