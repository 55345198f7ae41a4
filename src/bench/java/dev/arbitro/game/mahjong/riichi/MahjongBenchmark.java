package dev.arbitro.game.mahjong.riichi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.app.Games;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.platform.terminal.Batch;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlStorage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Hands a second, on one thread. {@code src/bench/js/riichi.js} times majiang-core on the same ones. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgsAppend = "@config/serve.options")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@OperationsPerInvocation(Corpus.SIZE)
public class MahjongBenchmark {
    private final List<Win> wins = Corpus.wins();
    private final List<TileCounts> deals =
            Corpus.deals().stream().map(hand -> TileCounts.of(hand.concealed())).toList();

    private final byte[] lines = String.join("\n", Corpus.lines(wins)).getBytes(UTF_8);
    private final Batch batch = new Batch(
            Games.referee(),
            new ChatService(
                    Games.referee(),
                    SqlStorage.on(Database.inMemory(Path.of("target")), Clock.systemUTC()),
                    Clock.systemUTC(),
                    ZoneOffset.UTC),
            Language.EN);

    @Benchmark
    public void score(Blackhole sink) {
        RiichiRules rules = RulePreset.TENHOU.rules();
        for (Win win : wins) {
            Verdict.Score score = (Verdict.Score) Scorer.judge(win, rules);
            sink.consume(score);
            sink.consume(Payment.of(
                    score.value(), win.situation().isDealer(), win.situation().isTsumo(), 0, rules.players()));
        }
    }

    /** Text in and JSON out, as {@code arbitro batch} does it, and with its flags. */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
    @Warmup(iterations = 10, time = 1)
    public void batch() throws IOException {
        batch.run(new ByteArrayInputStream(lines), OutputStream.nullOutputStream());
    }

    @Benchmark
    public void shanten(Blackhole sink) {
        for (TileCounts deal : deals) {
            sink.consume(Shanten.of(deal, TileCounts.NONE));
        }
    }
}
