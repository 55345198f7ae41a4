package dev.arbitro.game.poker.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerCommandTest {
    private static final String LEDGER = "/ledger";

    private final Club club = new Club();

    @ParameterizedTest
    @ValueSource(
            strings = {"", "cashout Anna 5", "Anna cashes out 5", "rebuy Anna", "end", "undo", "cancel", "history"})
    void onlyABuyInOpensALedger(String text) {
        assertThat(club.preview().error("/ledger " + text)).isEqualTo("nothing-open");
    }

    @Test
    void aNightEndsOnlyOnceItsBooksBalance() {
        club.after(LEDGER, "buyin Anna Bruno Carla 20; rebuy Bruno; cashout Anna 53.50 Carla 21.50");

        assertThat(club.enter("/ledger end").get("difference").asInt()).isEqualTo(-5);
        assertThat(club.reads("/ledger end")).contains("5 less came out", "Bruno has not cashed out");
        assertThat(club.reads("/ledger cashout Bruno 6")).contains("1 more has been cashed out than bought in");
        assertThat(club.after(LEDGER, "undo; cashout Bruno 5").reads("/ledger end"))
                .startsWith("2 transfers settle it")
                .contains("Bruno pays 33.50 to Anna", "Bruno pays 1.50 to Carla");
        assertThat(club.preview().error("/ledger rebuy Anna")).isEqualTo("nothing-open");
    }

    @Test
    void aSpreadNightSaysSoAndCountsAsItWasPaid() {
        club.after(LEDGER, "buyin Anna Bruno 20; cashout Anna 45");

        assertThat(club.reads("/ledger end spread"))
                .startsWith("Bruno pays 20 to Anna")
                .contains("The 5 too much", "leaving with 0: Bruno");
        assertThat(club.enter("/standings poker").get("poker"))
                .hasToString("{\"Anna\":{\"nights\":1,\"net\":20},\"Bruno\":{\"nights\":1,\"net\":-20}}");
    }

    @Test
    void undoTakesBackEveryEntryTheEndAndACancelIncluded() {
        club.after(LEDGER, "buyin Anna Bruno 20; cashout Anna 40; end; undo; cancel; undo");

        assertThat(club.enter("/standings poker").get("poker")).isEmpty();
        assertThat(club.reads("/ledger undo")).startsWith("Undone: Anna cashes out 40\n40 on the table");
        assertThat(club.reads("/ledger history")).contains("✗ Settled in 1 transfer", "✗ Night cancelled");
        assertThat(club.reads("/ledger undo")).contains("empty again");
        assertThat(club.reads("/ledger undo")).startsWith("There is nothing left to undo");
    }

    @Test
    void anOldNightCannotOpenBesideANewOne() {
        club.after(LEDGER, "buyin Anna 20; cancel; buyin Bruno 20");

        assertThat(club.reads("/ledger undo game:1")).startsWith("Night 1 cannot open again while night 2 is open");
    }

    @Test
    void aWholeNightIsKeptByTaps() {
        club.after(LEDGER, "buyin Anna Bruno Carla €20");

        club.tap(LEDGER, "Rebuy, Bruno +€20");
        club.tap(LEDGER, "Rebuy, Another amount, Carla, 1, 9, Back, 0, ✓ €10");
        club.tap(LEDGER, "Cash out, Anna, 7, 3, ., 5, ✓ €73.50");
        club.tap(LEDGER, "Cash out, Bruno, 0, ✓ €0");
        assertThat(club.tap(LEDGER, "Settle up").title().plain(Language.EN))
                .contains("€16.50 less came out", "Carla has not");
        club.tap(LEDGER, "Settle up, Cash out, Carla, All €16.50, Settle up");

        assertThat(club.enter(LEDGER).get("net")).hasToString("{\"Anna\":53.5,\"Bruno\":-40,\"Carla\":-13.5}");
        assertThat(club.preview().fix("/ledger buyin")).isEqualTo("/ledger buyin Anna, Bruno, Carla €20");
    }

    @Test
    void theLongestAmountFitsInItsButton() {
        club.after(LEDGER, "buyin Anna 20")
                .tap(LEDGER, "Rebuy, Another amount, Anna, " + "9, ".repeat(9) + "✓ 999,999,999");

        assertThat(club.enter(LEDGER).get("onTable").asLong()).isEqualTo(1_000_000_019);
    }

    @Test
    void sixtyPlayersFitAndNoMore() {
        club.after(
                LEDGER,
                IntStream.rangeClosed(1, 60)
                        .mapToObj(seat -> "P" + seat)
                        .collect(Collectors.joining(" ", "buyin ", " 20")));

        assertThat(club.preview().error("/ledger buyin Anna 20")).isEqualTo("player-count");
        club.tap(LEDGER, "Cash out, P60, All 1200, Settle up");
        assertThat(club.enter(LEDGER).get("count").asInt()).isEqualTo(59);
        assertThat(club.preview().sees(LEDGER).getHeight()).isLessThan(1600);
    }

    @Test
    void theStandingsSayWhenTheyAddUpSeveralCurrencies() {
        club.after(LEDGER, "buyin Anna Bruno €20; cashout Anna 40; end");
        assertThat(club.reads("/standings Anna")).startsWith("Anna is number 1 of 2, with +€20 after 1 night");

        club.after(LEDGER, "buyin Anna Bruno $5; cashout Anna 10; end");
        assertThat(club.reads("/standings")).contains("after 1 night", " in €", " in $");
    }

    @Test
    void theExportHasBuyInsCashOutsAndNoFormula() {
        Club italian = new Club(Language.IT)
                .after(LEDGER, "entra Nicolò \"@SUM(1)\" 20€; esce Nicolò 32,50 \"@SUM(1)\" 7,50; fine");

        assertThat(italian.enter("/classifica esporta")
                        .get("csv")
                        .asText()
                        .lines()
                        .skip(1))
                .containsExactly(
                        "1;2026-06-01;poker;\"Nicolò\";1;32,5;12,5;20;€",
                        "1;2026-06-01;poker;\"'@SUM(1)\";2;7,5;-12,5;20;€");
    }
}
