package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The seeded hands that every mahjong benchmark runs on, ours and the peer's. */
public final class Corpus {
    static final int SIZE = 10_000;

    private Corpus() {}

    /** Writes the wins to {@code target/riichi.txt} and the deals to {@code target/waits.txt}, as {@code batch} lines. */
    public static void main(String[] arguments) throws IOException {
        Files.write(Path.of("target", "riichi.txt"), lines(wins()));
        Files.write(
                Path.of("target", "waits.txt"),
                deals().stream().map(hand -> "/waits " + Notation.of(hand)).toList());
    }

    /** Wins that have a yaku: half of them closed, with riichi, dora, red fives, kans and seven pairs among them. */
    static List<Win> wins() {
        return Stream.generate(new Dealer(1)::win)
                .filter(win -> Scorer.judge(win, RulePreset.TENHOU.rules()) instanceof Verdict.Score)
                .limit(SIZE)
                .toList();
    }

    /** The concealed tiles are one word, which is how the peer's script reads them. */
    static List<String> lines(List<Win> wins) {
        return wins.stream()
                .map(win -> "/riichi " + Queries.of(win).text().replaceAll("(?<=[mpsz]) (?=\\d)", ""))
                .toList();
    }

    /** Fourteen tiles from a shuffled wall. */
    static List<Hand> deals() {
        Dealer dealer = new Dealer(2);
        return Stream.generate(() -> dealer.any(Hand.FULL, 0, List.of(Suit.values())))
                .limit(SIZE)
                .toList();
    }
}
