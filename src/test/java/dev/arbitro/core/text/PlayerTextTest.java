package dev.arbitro.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTextTest {

    @ParameterizedTest
    @ValueSource(strings = {"Niccolò", "Łukasz", "太郎", "D'Amico", "Anna Maria"})
    void aPlainNameIsShownAsItIs(String name) {
        assertThat(PlayerText.name(name).spans(Language.EN)).containsExactly(new Span(name, false, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@everyone", "<@1>", "evil.com", "/start", "#tag", "**x**", "a_b"})
    void whatAPlatformWouldActOnIsSetAsCode(String name) {
        assertThat(PlayerText.name(name).spans(Language.EN)).containsExactly(new Span(name, false, true));
    }

    @Test
    void controlsAreReplacedAndRightToLeftTextIsIsolated() {
        assertThat(PlayerText.typed("a\nb\033c" + Character.toString(0x202E)).plain(Language.EN))
                .isEqualTo("a�b�c�");
        assertThat(PlayerText.name("דוד").plain(Language.EN).codePoints())
                .startsWith(0x2068)
                .endsWith(0x2069);
    }

    @Test
    void aLongTextIsCutBetweenCharacters() {
        assertThat(PlayerText.typed("🐉".repeat(50)).plain(Language.EN)).isEqualTo("🐉".repeat(40) + "…");
    }
}
