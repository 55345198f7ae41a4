package dev.arbitro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Usage;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.AnyText;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AnyTextTest {

    private static final List<String> PIECES = List.of(
            " ",
            " ",
            ":",
            ",",
            "+",
            "(",
            ")",
            "[",
            "]",
            "0",
            "5m",
            "7z",
            "東",
            "🀄",
            "As",
            "Kh",
            "c",
            "♥",
            "fold",
            "fus",
            "tsumo",
            "riichi",
            "dora:",
            "pon:",
            "game:omaha8",
            "game:italian",
            "pot:",
            "-1",
            "99999999999999999999",
            "@everyone",
            "<@1>",
            "<b>",
            "&",
            "`",
            "**",
            "||",
            "[a](https://b.c)",
            "\\",
            "\n",
            "\0",
            "⟨",
            "⟩",
            "İ",
            "שלום",
            Character.toString(0x202E),
            Character.toString(0xD800),
            "x".repeat(300));

    @Property(seed = "1")
    void anExampleWithAnythingDoneToItIsRuledOnOrRefused(
            @ForAll("damagedExamples") String line, @ForAll Language language) {
        AnyText.isRuledOnOrRefusedWithinEveryLimit(line, language);
    }

    @Property(seed = "2")
    void soIsAnyStringAfterAnyCommand(@ForAll("usages") Usage usage, @ForAll String text) {
        AnyText.isRuledOnOrRefusedWithinEveryLimit(usage.line(text), Language.EN);
    }

    @Example
    void soAreTwoPiecesRepeatedUpToTheLimit() {
        Random random = new Random(3);
        for (int round = 0; round < Effort.of(1, 20); round++) {
            for (Usage usage : Player.REFEREE.listed()) {
                String pieces = PIECES.get(random.nextInt(PIECES.size())) + PIECES.get(random.nextInt(PIECES.size()));

                AnyText.isRuledOnOrRefusedWithinEveryLimit(
                        usage.line(pieces.repeat(CommandLine.MAX_TEXT_LENGTH / pieces.length())), Language.EN);
            }
        }
    }

    @Example
    void soIsTheLargestTableWithTheLongestNames() {
        List<String> cards = List.of("As2s", "Ah2h", "Ad2d", "Ac2c", "Ks3s", "Kh3h", "Kd3d", "Kc3c", "Qs4s", "Qh4h");
        String players = IntStream.range(0, 10)
                .mapToObj(seat -> seat + "_".repeat(60) + ":" + cards.get(seat) + ":" + (seat + 1) * 99_999_999_999L)
                .collect(Collectors.joining(" "));

        assertThat(Player.ENGLISH.error("/showdown board:5d7c9hTsJd " + players))
                .isEmpty();
        AnyText.isRuledOnOrRefusedWithinEveryLimit("/showdown board:5d7c9hTsJd " + players, Language.IT);
    }

    @Example
    void soIsARangeAgainstHalfAHandInAnUnknownGame() {
        assertThat(Player.ENGLISH.error("/odds AK v(QQ game:)ldem")).isEqualTo("bad-option");
        AnyText.isRuledOnOrRefusedWithinEveryLimit("/odds AK vs Qh game:zzz", Language.EN);
    }

    @Provide
    Arbitrary<Usage> usages() {
        return Arbitraries.of(Player.REFEREE.listed());
    }

    @Provide
    Arbitrary<String> damagedExamples() {
        return Combinators.combine(usages(), Arbitraries.longs()).as((usage, seed) -> {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(
                    usage.examples().get(random.nextInt(usage.examples().size())));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
            }
            return usage.line(text.toString());
        });
    }
}
