package dev.arbitro.game.poker.showdown;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cents, the smallest chip, stakes alone and further boards, as a table types them. */
class MoneyTest {
    private static final String TIE = "/showdown board:KsKd8h8c2d Anna:Ah5s:12.50 Bruno:Ac5d:12.50 Carla:fold:0.25";
    private static final String DRAW = "/showdown board:Kh9h4c2s7d Anna:AhQh:50 Bruno:KsQd:50 Carla:fold:1";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                     | 12.63 12.62 0
            chip:0.25              | 12.75 12.5 0
            taglio 0,25            | 12.75 12.5 0
            25c chips              | 12.75 12.5 0
            chip:0.05 pot:€0.10    | 12.7 12.65 0
            """)
    void splitsInWholeChips(String words, String payouts) {
        assertThat(payouts(ENGLISH, TIE + " " + words)).isEqualTo(payouts);
    }

    @Test
    void theChatsChipHoldsUnlessAnotherIsTyped() {
        Player quarters = ENGLISH.withSetting("chip", "0.25");

        assertThat(payouts(quarters, TIE)).isEqualTo("12.75 12.5 0");
        assertThat(payouts(quarters, TIE + " chip:0.01")).isEqualTo("12.63 12.62 0");
        assertThat(ENGLISH.reads(TIE)).contains("I split to the cent");
        assertThat(quarters.reads(TIE)).doesNotContain("cent");
        assertThat(quarters.reads(TIE + " pot:0.10")).contains("this chat's settings", "chip:0.05");
    }

    @Test
    void moneyIsWrittenWithTheSignThatWasTyped() {
        String line = "/showdown board:KsKd8h8c2d Anna:Ah5s:7,50€ Bruno:QcJd:20";

        assertThat(ENGLISH.reads(line)).contains("€15 to Anna", "Bruno −€7.50 (€12.50 back)");
        assertThat(ITALIAN.reads(line)).contains("15 € per Anna", "Bruno −7,50 €");
    }

    @ParameterizedTest
    @ValueSource(strings = {TIE + " pot:25.25", "/showdown Anna 100 Bruno 100, 200 in the pot"})
    void aPotThatEqualsTheStakesIsAddedAndAskedAbout(String line) {
        String answered = ENGLISH.press(line, "Yes, it is the total");

        assertThat(ENGLISH.reads(line).lines().toList().get(1)).contains("the total?");
        assertThat(ENGLISH.reads(answered)).doesNotContain("the total?");
        assertThat(ENGLISH.json(line).at("/pots/0/amount").asDouble())
                .isEqualTo(2 * ENGLISH.json(answered).at("/pots/0/amount").asDouble());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Anna:120 Bruno:300 Carla:fold:40",
                "Anna 120, Bruno 300, Carla folds 40",
                "Anna €120 Bruno €300 Carla passo 40 razz"
            })
    void stakesAloneBuildThePots(String stakes) {
        assertThat(ENGLISH.json("/showdown " + stakes)).hasToString("""
                {"ok":true,"pots":[{"amount":280,"players":["Anna","Bruno"]}],"returned":{"Bruno":180}}""");
        assertThat(ITALIAN.sees("/showdown " + stakes).getWidth()).isEqualTo(720);
    }

    @Test
    void digitsAreStakesUnlessSomethingSaysThatTheyAreCards() {
        String digits = "/showdown Anna:75432 Bruno:86432";

        assertThat(ENGLISH.json(digits).at("/returned/Bruno").asInt()).isEqualTo(11_000);
        assertThat(ENGLISH.outcome(digits).reply().commandLine()).contains(digits);
        assertThat(ENGLISH.reads(digits + " lowball")).startsWith("Anna wins");
        assertThat(ENGLISH.withSetting("game", "lowball").reads(digits)).startsWith("Anna wins");
        assertThat(ENGLISH.json("/showdown 75432 vs 86432").get("winners")).hasToString("[\"p2\"]");
    }

    @Test
    void aShowdownListsItsPotsToo() {
        assertThat(ENGLISH.json(DRAW).toString()).endsWith("""
                "pots":[{"amount":101,"players":["Anna","Bruno"]}],"returned":{}}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board2:Jh                   | 50 51 0 | Board 1 to Bruno; board 2 to Anna
            board2:Kh9h4c2sJh           | 50 51 0 | Board 1 to Bruno; board 2 to Anna
            second river Jh             | 50 51 0 | Board 1 to Bruno; board 2 to Anna
            board2:3c8d                 | 0 101 0 | Bruno wins both boards
            board2:Jh board3:As         | 67 34 0 | Board 1 to Bruno; board 2 to Anna; board 3 to Anna
            board2:2c3c4d5d6s           | 25 76 0 | Board 1 to Bruno; board 2 to Anna and Bruno
            """)
    void eachBoardTakesItsPartOfThePot(String boards, String payouts, String title) {
        String line = DRAW + " " + boards;

        assertThat(payouts(ENGLISH, line)).isEqualTo(payouts);
        assertThat(ENGLISH.reads(line).lines().findFirst()).contains(title);
        assertThat(ENGLISH.json(line).at("/runs/0/players"))
                .isEqualTo(ENGLISH.json(line).get("players"));
        assertThat(ENGLISH.json(ENGLISH.press(line, "Details"))).isEqualTo(ENGLISH.json(line));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chip:25                | contradiction  | 1 cannot be made with chips of 25
            chip:0                 | bad-option     | above zero
            board2:9h              | duplicate-card | on the second board
            board2:Ah              | duplicate-card | on the second board
            board3:Jh              | bad-option     | no second
            board2:                | card-count     | one to five cards
            board2:2c3c4d5d6s7s    | card-count     | one to five cards
            """)
    void refusesWhatCannotBe(String words, String error, String cause) {
        assertThat(ENGLISH.error(DRAW + " " + words)).isEqualTo(error);
        assertThat(ENGLISH.reads(DRAW + " " + words)).contains(cause);
    }

    private static String payouts(Player player, String line) {
        StringJoiner payouts = new StringJoiner(" ");
        player.json(line).get("payouts").forEach(payout -> payouts.add(payout.asText()));
        return payouts.toString();
    }

    @Test
    void anAceAmongStakesIsRefused() {
        assertThat(ENGLISH.error("/showdown razz 7 6 4 3 A 7")).isNotEmpty().isNotEqualTo("internal-error");
    }
}
