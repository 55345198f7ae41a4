package dev.arbitro.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @Test
    void anyOneSlipIsATypo() {
        assertThat(slipsOf("board")).allMatch(typed -> Spelling.isTypoOf(typed, "board"));
    }

    @Test
    void anyTwoSlipsInALongWordAreATypo() {
        assertThat(slipsOf("houteiron").stream()
                        .flatMap(once -> slipsOf(once).stream())
                        .filter(typed -> Spelling.distance(typed, "houteiron") <= 2))
                .hasSizeGreaterThan(1000)
                .allMatch(typed -> Spelling.isTypoOf(typed, "houteiron"));
    }

    @ParameterizedTest
    @CsvSource({"bruno, board", "broda, board", "po, pon", "ipsutap, ippatsu"})
    void aFarWordIsNone(String typed, String word) {
        assertThat(Spelling.isTypoOf(typed, word)).isFalse();
    }

    private static List<String> slipsOf(String word) {
        List<String> slips = new ArrayList<>();
        for (int at = 0; at < word.length(); at++) {
            String before = word.substring(0, at);
            String after = word.substring(at + 1);
            slips.add(before + after);
            for (char letter : "xyè".toCharArray()) {
                slips.add(before + letter + after);
                slips.add(before + letter + word.charAt(at) + after);
            }
            if (!after.isEmpty()) {
                slips.add(before + after.charAt(0) + word.charAt(at) + after.substring(1));
            }
        }
        return slips;
    }
}
