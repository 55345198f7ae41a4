package dev.arbitro.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds of every reply, on lines that a seeded thumb has spoiled. */
class RepairsTest {
    private static final int SLIPS_PER_LINE = Effort.of(15, 120);
    private static final List<String> STRAY_WORDS =
            List.of("vs", "ron", "dora", "2", "e", "pon", "board", "Anna", "fold", "5m", "Kd", "oops", ":", ",");

    static Stream<String> lines() {
        return Stream.of(
                "/riichi 234m567p23s05p678s ron 4s riichi 2 dora seat west",
                "/riichi 34m 567p 55p pon chun closed kan 9s tsumo 2m ema",
                "/waits 123 man 456 dots 23s east east 999s",
                "/points 3 han 30 fu dealer 2 honba",
                "/mahjong 11112345678999",
                "/poker Ah Kh 10 of spades 9d 9c",
                "/showdown Anna As Qs 120, Bruno Kh Kc 300, Ugo folds 20, board Ah Kd 7c 7s 2d",
                "/showdown board:KK882 Anna:A5 Bruno:QJ",
                "/showdown italiana Ac Kc Qq Jf 10p contro 7c 7q 7f 8p 8c",
                "/odds Ah Kh vs Qs Qd flop 2c 7d 9h turn 3s burn 4s",
                "/shout fus ro dah");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void everyFixGetsARuling(String line) {
        List<String> fixes = new ArrayList<>();
        for (Player player : List.of(Player.ENGLISH, Player.ITALIAN)) {
            for (String typed : slipsOf(line)) {
                if (player.outcome(typed) instanceof Refusal refusal) {
                    for (Fix fix : refusal.fixes()) {
                        assertThat(player.error(fix.line()))
                                .as("%s, from %s", fix.line(), typed)
                                .isEmpty();
                        assertThat(fix.line()).doesNotContain("haitei", "houtei");
                        fixes.add(fix.line());
                    }
                }
            }
        }
        assertThat(fixes).isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource("lines")
    void theLineThatARulingPrintsGetsTheSameRulingInEitherLanguage(String line) {
        for (String typed : slipsOf(line)) {
            if (Player.ITALIAN.outcome(typed) instanceof Ruling ruling) {
                ruling.reply().commandLine().ifPresent(printed -> {
                    JsonNode expected = Player.ITALIAN.json(typed);
                    assertThat(Player.ITALIAN.json(printed))
                            .as("%s, from %s", printed, typed)
                            .isEqualTo(expected);
                    assertThat(Player.ENGLISH.outcome(printed).reply().commandLine())
                            .contains(printed);
                });
            }
        }
    }

    private static List<String> slipsOf(String line) {
        Random random = new Random(line.hashCode());
        return Stream.generate(() -> withSlip(line, random))
                .limit(SLIPS_PER_LINE)
                .toList();
    }

    private static String withSlip(String line, Random random) {
        StringBuilder typed = new StringBuilder(line);
        int at = 1 + random.nextInt(line.length() - 2);
        int space = Math.max(line.indexOf(' '), line.lastIndexOf(' ', at));
        switch (random.nextInt(5)) {
            case 0 -> typed.deleteCharAt(at);
            case 1 -> typed.insert(at, line.charAt(at));
            case 2 -> typed.deleteCharAt(at).insert(at + 1, line.charAt(at));
            case 3 -> typed.setCharAt(at, line.charAt(1 + random.nextInt(line.length() - 1)));
            default -> typed.insert(space, " " + STRAY_WORDS.get(random.nextInt(STRAY_WORDS.size())));
        }
        return typed.toString();
    }
}
