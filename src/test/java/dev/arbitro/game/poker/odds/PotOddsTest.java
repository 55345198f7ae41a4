package dev.arbitro.game.poker.odds;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PotOddsTest {

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pot 60, bet 20                     | 0.2
            pot:60 bet:20                      | 0.2
            bet 20 into 60                     | 0.2
            60 in the pot, bet is 20           | 0.2
            piatto 60, puntata 20              | 0.2
            pot 60, 20 to call                 | 0.25
            pot is €7.50, call €2.50           | 0.25
            piatto 60, 20 da vedere            | 0.25
            pot is 80 and he bets 40, what do I need to call? | 0.25
            pot 100 bet 50, I have 9 outs on the turn | 0.25
            Ah5h vs KcKd on a flop of 2h 7h Js pot 60 bet 20 | 0.2
            72o v AKo all in pre, pot 60 bet 20 | 0.2
            AhKh vs QQ on 9h5h2c pot 60 bet 20 | 0.2
            """)
    void aCallNeedsItsShareOfTheFinalPot(String text, double equity) {
        assertThat(player.json("/odds " + text).at("/potOdds/equity").asDouble())
                .isEqualTo(equity);
    }

    @Test
    void theReplySaysHowThePotWasCounted() {
        assertThat(player.reads("/odds pot 60, bet 20"))
                .contains("20 to win 80 is 4 to 1", "20.0%", "10 outs", "before the bet", "25.0%");
    }

    @Test
    void withCardsItSaysWhetherTheCallPays() {
        String deal = "/odds Anna:AhKh Bruno:9s9c board:9h5h2c pot 60, bet ";
        JsonNode dear = player.json(deal + 60);

        assertThat(player.reads(deal + 20)).contains("Anna: the call pays, and wins 5.56 on average");
        assertThat(dear.at("/players/Anna/callPays").asBoolean(true)).isFalse();
        assertThat(dear.at("/players/Bruno/callPays").asBoolean()).isTrue();
        assertThat(player.press(deal + 20, "Details")).contains("pot:60 bet:20");
    }

    @Test
    void outsAreSetAgainstThePrice() {
        assertThat(Player.ITALIAN.reads("/odds piatto 100, punta 50, ho 9 out al turn, mi conviene chiamare?"))
                .contains("25,0%", "19,6% dei casi: vedere non conviene", "35,0% entro il river: vedere conviene");
    }

    @Test
    void outsBesideAPotAreAskedForTheBet() {
        assertThat(player.reads("/odds pot 100, I have 9 outs")).startsWith("How much is the bet?");
        assertThat(Player.ITALIAN.reads("/odds piatto 100, ho 9 out")).startsWith("Quant'è la puntata?");
    }

    @Test
    void theRuleBookTakesNoQuestionWhoseFiguresItWouldDrop() {
        assertThat(player.error("/odds pot 100, I have 9 outs")).isNotEmpty();
        assertThat(player.error("/odds 9 outs pot 100")).isNotEmpty();
    }

    @Test
    void outWithNoNumberIsNeverIgnored() {
        assertThat(player.error("/showdown board AsKhAcJc4d Carla 6h5s Bruno 6s3d Dario 9c2c is out"))
                .isNotEmpty();
    }

    @Test
    void aNumberOfOutsGetsItsChance() {
        assertThat(player.reads("/odds 8 outs")).contains("With 8 outs you hit 31.5%", "17.4% from the turn");
        assertThat(Player.ITALIAN.reads("/odds 9 out")).contains("Con 9 out", "35,0%");
    }

    @Test
    void roundAmountsAreNeverTakenForHands() {
        assertThat(Player.ENGLISH.json("/odds pot odds with 100 and 50").has("players"))
                .isFalse();
        assertThat(Player.ENGLISH.json("/odds 1010 vs 99")).isEqualTo(Player.ENGLISH.json("/odds TT vs 99"));
    }
}
