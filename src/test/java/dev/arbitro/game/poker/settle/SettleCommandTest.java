package dev.arbitro.game.poker.settle;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Player;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettleCommandTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/settle Anna +33.50 Bruno -33.50",
                "/settle Anna 33.50, Bruno −33.50",
                "/settle Anna:+€33.50 Bruno:-€33.50",
                "/settle Anna+33,50 Bruno-33,50",
                "/settle +33.50 Anna -33.50 Bruno",
                "/settle Anna won 33.50 and Bruno lost 33.50",
                "/settle Anna 20+20 out 73.50, Bruno 50 out 16.50",
                "/settle Anna 2x20 -> 73.50\nBruno 50 -> 16.50",
                "/settle Anna 40 in 73.50 out, Bruno 50 in 16.50 out",
                "/settle Anna 10 out 43.50, Bruno 33.50",
                "/conti Anna vince 33,50 e Bruno perde 33,50",
                "/conti Anna entra con 40 esce con 73,50; Bruno entra con 50 esce con 16,50",
                "/settle buy in 40 each, Anna 73.50 Bruno 6.50",
                "/settle Anna 73.50 (1 rebuy), Bruno 6.50 (1 rebuy), everyone bought in for 20",
                "/settle Anna 20 out 0, Bruno 50 out 16.50, Anna 20 out 73.50",
                "/conti Anna vince 33 e 50, Bruno perde 33 e 50, grazie",
                "Anna 40 esce 73,50; Bruno 50 esce 16,50",
                "Anna +33.50 Bruno -33.50",
                "Anna bought in 40 cashed out 73.50, Bruno bought in 50 cashed out 16.50"
            })
    void oneNightIsReadHoweverItIsWritten(String line) {
        assertThat(ENGLISH.json(line))
                .hasToString("{\"ok\":true,\"net\":{\"Anna\":33.5,\"Bruno\":-33.5},\"count\":1,"
                        + "\"transfers\":[{\"from\":\"Bruno\",\"to\":\"Anna\",\"amount\":33.5}]}");
    }

    @Test
    void itBeatsPayingTheLargestDebtFirst() {
        assertThat(ENGLISH.reads("/settle Anna +50 Bruno +40 Carla -30 Dario -25 Elena -25 Fabio -10"))
                .startsWith("4 transfers settle it, the fewest possible")
                .contains("Dario pays 25 to Anna", "Carla pays 30 to Bruno");
    }

    @Test
    void theReplyHasTheTypedSignInEachLanguagesForm() {
        assertThat(ENGLISH.reads("/settle Anna +12,50€ Bruno -12.50")).startsWith("Bruno pays €12.50 to Anna");
        assertThat(ITALIAN.reads("/settle Anna +€12.50 Bruno -12.50")).matches("(?s)Bruno dà 12,50\\h€ a Anna.*");
    }

    @Test
    void unbalancedBooksAreSpreadOnlyWhenAsked() {
        String line = "/settle Anna +30 Bruno +10 Carla -36";

        assertThat(ENGLISH.error(line)).isEqualTo("unbalanced");
        assertThat(ENGLISH.json(line).get("difference").asText()).isEqualTo("4");
        assertThat(ENGLISH.reads(line + " spread")).contains("Anna +27 · Bruno +9 · Carla −36", "The 4 too much");
        assertThat(ENGLISH.outcome(line).reply().actions().get(0))
                .extracting(action -> action.label().plain(Language.EN))
                .containsExactly("Spread it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Anna 20 Bruno -20 Carla          | bad-player    |
            Anna +20                         | player-count  |
            Anna +20 anna -20                | bad-player    |
            Anna +20 late Bruno -20          | ambiguous     | /settle Anna +20 Bruno -20
            Anna 15 Bruno 10 Carla -5        | unbalanced    | /settle Anna 15 Bruno -10 Carla -5
            Anna +€20 Bruno -$20             | contradiction |
            Anna +2o Bruno -15               | bad-option    |
            Anna 20 20 50 Bruno 20 out 10    | bad-option    |
            """)
    void aFaultIsRefusedWithItsRepair(String text, String error, @Nullable String fix) {
        assertThat(ENGLISH.error("/settle " + text)).isEqualTo(error);
        assertThat(ENGLISH.fix("/settle " + text)).isEqualTo(fix == null ? "" : fix);
    }

    @Test
    void aReplyCorrectsOnePlayerAndDropsTheSpread() {
        assertThat(Player.REFEREE.correct("/settle Anna +30 Bruno -20 spread", "Bruno -30", ENGLISH.request()))
                .contains("/settle Anna +30 Bruno -30");
    }
}
