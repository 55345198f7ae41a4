package dev.arbitro.game.mahjong.parsing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.Lattice;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortcut must never read a text otherwise than the search does. */
class PlainNotationTest {
    private static final List<String> TILES = List.of(
            "1m", "5p", "0s", "2s", "1z", "7z", "123m", "406p", "333s", "23S", "555z", "1111p", "12m3p", "8z", "5",
            "+5m", "+1z", "+55p", "2s+3s");
    private static final List<String> VALUES = Stream.of(
                    List.of("", "0", "1", "2", "3", "9", "12", "E", "S", "W", "N", "e", "S3", "on"),
                    TILES,
                    Ids.all(RulePreset.class))
            .flatMap(List::stream)
            .toList();
    private static final List<String> KEYWORDS = Ids.all(Keyword.class);
    private static final List<String> WORDS = Stream.of(
                    TILES.stream(),
                    KEYWORDS.stream(),
                    KEYWORDS.stream().flatMap(key -> VALUES.stream().map(value -> key + ":" + value)))
            .flatMap(words -> words)
            .toList();
    private static final List<String> PLAIN_WORDS =
            WORDS.stream().filter(PlainNotationTest::isPlain).toList();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123m456p789s23s55p+1s",
                "05m4488p1166s144z +1z tsumo riichi ippatsu seat:S round:E dora:2s ura:5p honba:1 sticks:2",
                "40677m12346p pon:444z +5p ron dora:0p3z rules:ema",
                "19p chi:345m kan:1111s ankan:7777z double-riichi dora:2 kita:1 players:3"
            })
    void takesWhatArbitroWrites(String text) {
        assertThat(isPlain(text)).isTrue();
        assertReadsAsTheSearchDoes(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ron 5m 34m", "dora:1m 2m", "123 man", "5p red", "8z", "pon:123m", "seat:X", "players:9"})
    void leavesTheRestToTheSearch(String text) {
        assertThat(isPlain(text)).isFalse();
    }

    @Test
    void agreesOnEveryTwoPlainWords() {
        assertThat(PLAIN_WORDS).hasSizeGreaterThan(80);
        PLAIN_WORDS.stream()
                .flatMap(first -> PLAIN_WORDS.stream().map(second -> first + " " + second))
                .filter(PlainNotationTest::isPlain)
                .forEach(PlainNotationTest::assertReadsAsTheSearchDoes);
    }

    @Test
    void agreesOnLongerTexts() {
        Random random = new Random(1);
        List<String> texts = Stream.generate(() -> Stream.concat(some(TILES, random), some(PLAIN_WORDS, random))
                        .collect(Collectors.joining(" ")))
                .limit(5000)
                .filter(PlainNotationTest::isPlain)
                .toList();

        assertThat(texts).hasSizeGreaterThan(2500).allSatisfy(PlainNotationTest::assertReadsAsTheSearchDoes);
    }

    private static Stream<String> some(List<String> words, Random random) {
        return random.ints(random.nextInt(5), 0, words.size()).mapToObj(words::get);
    }

    private static boolean isPlain(String text) {
        return PlainNotation.termsOf(Input.of(text)) != null;
    }

    private static void assertReadsAsTheSearchDoes(String text) {
        Input input = Input.of(text);
        List<Term> plain = PlainNotation.termsOf(input);
        for (Language language : Language.values()) {
            assertThat(TermGrammar.searchWithTiles(input, language))
                    .as(text)
                    .extracting(Lattice.Path::terms)
                    .containsOnly(plain);
        }
    }
}
