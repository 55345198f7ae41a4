package dev.arbitro.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Puts a seeded word into the gaps of lines that get a ruling, in a chat with a table and a ledger open. */
class EveryWordTest {
    /** These take a question or a topic, and rule on nothing. */
    private static final Set<String> LOOK_UPS = Set.of("help", "start", "rules");

    private static final List<String> NEGATIONS = List.of("not", "never", "non", "didn't", "senza", "except", "tranne");
    private static final List<String> SPOKEN = List.of(
            "/riichi 34m 567p 55p pon chun closed kan 9s tsumo 2m ema",
            "/riichi 234m567p23s05p678s ron 4s riichi 2 dora seat west",
            "/waits 123 man 456 dots 23s east east 999s",
            "/points riichi tsumo pinfu dora 1",
            "/poker Ah Kh 10 of spades 9d 9c",
            "/showdown Anna As Qs 120, Bruno Kh Kc 300, Ugo folds 20, board Ah Kd 7c 7s 2d",
            "/showdown board:KsKd8h8c2d anna:Ah5s bruno:QcJd",
            "/odds Ah Kh vs Qs Qd flop 2c 7d 9h turn 3s burn 4s",
            "/settle Anna 20 out 35, Bruno 20 out 5",
            "/chop anna 5000 bruno 3000 prizes 100 60",
            "/table start Elena Fabio Gina",
            "/table Carla wins off Bruno 3900",
            "/table Anna and Dario riichi, Dario tsumo 2 han 30 fu",
            "/table draw Anna Dario",
            "/table end",
            "/ledger Anna rebuys",
            "/ledger buyin Elena 20 Bruno 30",
            "/ledger Carla leaves with 47.50",
            "/ledger cancel");

    private static final Player PLAYER = new Club(Language.EN)
            .after("start Anna Bruno Carla Dario")
            .after("/ledger", "buyin Anna Bruno Carla 20")
            .preview();

    static Stream<String> lines() {
        Stream<String> examples = Player.REFEREE.listed().stream()
                .filter(usage -> !LOOK_UPS.contains(usage.name()))
                .flatMap(usage -> usage.examples().stream().map(usage::line));
        return Stream.concat(examples, SPOKEN.stream());
    }

    static Stream<String> entries() {
        return lines().filter(line -> PLAYER.outcome(line).effect().isPresent());
    }

    @Test
    void theSpokenLinesGetARuling() {
        assertThat(SPOKEN)
                .allSatisfy(line -> assertThat(PLAYER.error(line)).as(line).isEmpty());
    }

    @ParameterizedTest
    @MethodSource("lines")
    void anUnknownWordChangesNothingUnlessAButtonSaysSo(String line) {
        Random random = new Random(line.hashCode());
        JsonNode ruling = PLAYER.json(line);
        for (int gap : gapsIn(line)) {
            String word = unknownWord(random);
            String typed = with(word, line, gap);
            if (!(PLAYER.outcome(typed) instanceof Refusal refusal)) {
                assertThat(PLAYER.json(typed)).as(typed).isEqualTo(ruling);
                continue;
            }
            for (Fix fix : refusal.fixes()) {
                String label = fix.label().map(text -> text.plain(Language.EN)).orElse("");
                if (!fix.line().contains(word)) {
                    assertThat(label).as("%s, from %s", fix.line(), typed).contains("Without", word);
                } else if (refusal.code() != CommonError.AMBIGUOUS) {
                    assertThat(PLAYER.json(fix.line()).toString())
                            .as("%s, from %s", fix.line(), typed)
                            .doesNotContain(word);
                }
            }
        }
    }

    /** An answer to a question may drop one of two things that were said. A repair may not. */
    @ParameterizedTest
    @MethodSource("lines")
    void noRepairDropsANegationOrANumber(String line) {
        Random random = new Random(line.hashCode());
        for (int gap : gapsIn(line)) {
            String kept = random.nextBoolean() ? NEGATIONS.get(random.nextInt(NEGATIONS.size())) : "417";
            String typed = with(kept, line, gap) + " " + unknownWord(random);
            if (PLAYER.outcome(typed) instanceof Refusal refusal
                    && refusal.code() != CommonError.AMBIGUOUS
                    && refusal.code() != CommonError.CONTRADICTION) {
                refusal.fixes().forEach(fix -> assertThat(fix.line()).as(typed).contains(kept));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("entries")
    void anEntryIsNeverStoredAsIfItsNegationWereNotThere(String line) {
        JsonNode ruling = PLAYER.json(line);
        for (int gap : gapsIn(line)) {
            String typed = with("not", line, gap);
            if (PLAYER.outcome(typed).effect().isPresent()) {
                assertThat(PLAYER.json(typed)).as(typed).isNotEqualTo(ruling);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/table Carla almost wins off Bruno 3900",
                "/table forse Anna riichi",
                "/ledger Anna nearly rebuys"
            })
    void noButtonStoresWhatMayNotHaveHappened(String line) {
        assertThat(PLAYER.error(line)).isNotEmpty();
        assertThat(fixesOf(line)).isEmpty();
    }

    private List<Fix> fixesOf(String typed) {
        return PLAYER.outcome(typed) instanceof Refusal refusal ? refusal.fixes() : List.of();
    }

    private static List<Integer> gapsIn(String line) {
        List<Integer> gaps = IntStream.rangeClosed(1, line.length())
                .filter(at -> at == line.length() || line.charAt(at) == ' ')
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(gaps, new Random(line.hashCode()));
        return gaps.subList(0, Math.min(gaps.size(), Effort.of(2, 100)));
    }

    private static String with(String word, String line, int gap) {
        return line.substring(0, gap) + " " + word + line.substring(gap);
    }

    /** It can be spoken, and is near no word of either language. */
    private static String unknownWord(Random random) {
        StringBuilder word = new StringBuilder("zv");
        for (int syllable = 0; syllable < 3; syllable++) {
            word.append("aeiou".charAt(random.nextInt(5))).append("bglmnrx".charAt(random.nextInt(7)));
        }
        return word.toString();
    }
}
