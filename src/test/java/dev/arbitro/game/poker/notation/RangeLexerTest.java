package dev.arbitro.game.poker.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangeLexerTest {
    @ParameterizedTest
    @CsvSource({
        "AKs, 4",
        "AKo, 12",
        "QQ+, 18",
        "ATs+, 16",
        "98s+, 4",
        "22-55, 24",
        "A5s-A2s, 16",
        "T9s-76s, 16",
        "random, 1326",
        "'QQ+,AKs,KK', 22"
    })
    void aRangeHoldsEachOfItsHandsOnce(String typed, int hands) {
        CardRun run = new RangeLexer(new CardLexer(new Tokenizer(Input.of(typed)))).at(0);

        assertThat(run.end()).isEqualTo(typed.length());
        assertThat(run.range().orElseThrow().hands()).hasSize(hands).doesNotHaveDuplicates();
    }
}
