package dev.arbitro.game.mahjong.riichi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.picture.Ink;
import dev.arbitro.testing.Player;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShortReplyTest {
    private final Player player = Player.ENGLISH;

    @Test
    void aWinIsItsRulingItsYakuAndItsFu() {
        assertThat(player.reads("/riichi 123m 456p 789s 13s 99p +2s riichi ron seat:W dora:8p ura:1z honba:1"))
                .isEqualTo("""
                        3 han 40 fu: the discarder pays 5500
                        Riichi, dora 2
                        40 fu: 20 + 10 for a closed ron + 2 for the wait (kanchan), rounded up
                        The winner collects 5500, including 300 for 1 honba.
                        Dora indicator: 8p → 9p. Ura dora indicator: 1z (East) → 2z (South).""");
    }

    /** The title, the blocks and the command line, with a blank line between each two. */
    @Test
    void anOrdinaryWinTakesAtMostTenLinesOfAChat() {
        Dealer dealer = new Dealer(10);
        for (int deal = 0; deal < 300; deal++) {
            String text = Queries.of(dealer.win()).text();
            String vague = text.replaceAll(" (seat|round):.", "").replace("+", "") + " honba:1 sticks:2";
            for (String line : List.of("/riichi " + text, "/riichi " + vague)) {
                if (player.outcome(line) instanceof Ruling ruling) {
                    RenderedReply reply = RenderedReply.withoutPicture(ruling.reply(), Language.IT);
                    long lines =
                            Player.read(reply).lines().count() + reply.blocks().size() + 2;
                    assertThat(lines).as(line).isLessThanOrEqualTo(10);
                }
            }
        }
    }

    @Test
    void aLimitHandHasNoLineOnFu() {
        assertThat(player.reads("/riichi 234m456p34s88s678s +5s ron dealer dora:4")
                        .lines())
                .containsExactly("Haneman (6 han): the discarder pays 18000", "Pinfu, tanyao, dora 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m456p789s5p222z +5p round:E      | If won in the South seat, 1 han 40 fu | nothing in the West or North seat | West seat
            123m456p789s5p111z +5p seat:W       | If won in the East round, 1 han 40 fu | The round matters                 | South round
            123m456p789s23s22z +1s riichi       | If won in the South seat, 1 han 40 fu | 2000 in the West or North seat    | North seat
            123m456p23s99s pon:333z +4s round:E | If won in the South seat, the hand    | It would win in the West seat     | West seat
            123m456p789s23s55p +1s tenhou       | If won with the dealer's opening hand | rule set, the winner collects 1000 | Tenhou rules
            """)
    void anAssumptionThatDecidesComesFirst(String text, String title, String otherwise, String button) {
        List<String> lines = player.reads("/riichi " + text).lines().toList();

        assertThat(lines.get(0)).startsWith(title);
        assertThat(lines.get(1)).contains(otherwise);
        assertThat(player.reads(player.press("/riichi " + text, button))).doesNotStartWith(title);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"222z +5p seat:S round:E", "777z +5p", "777z +5p tenhou rules:ema", "777z +5p heavenly hand"})
    void anAssumptionThatDecidesNothingStaysOutOfTheTitle(String rest) {
        assertThat(player.reads("/riichi 123m456p789s5p" + rest)).doesNotStartWith("If");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m5p pon:555z pon:666z pon:777z +5p tsumo   | third set of dragons pays for everyone
            123m5p ankan:5555z pon:666z pon:777z +5p      | third set of dragons pays half
            5p pon:111z pon:222z pon:333z kan:4444z +5p   | fourth set of winds pays half
            123m5p555z pon:666z pon:777z +5p              |
            """)
    void calledSetsOfAllTheDragonsOrWindsGetALineOnLiability(String text, @Nullable String sentence) {
        Optional<String> line = player.reads("/riichi " + text)
                .lines()
                .filter(said -> said.startsWith("Liability"))
                .findAny();

        assertThat(line.isPresent()).isEqualTo(sentence != null);
        line.ifPresent(said -> assertThat(said).contains(sentence));
    }

    @Test
    void theCommandLineKeepsThePlayersSets() {
        assertThat(player.outcome("/riichi 789s 234m 567m 5p 5p 23s +1s")
                        .reply()
                        .commandLine())
                .contains("/riichi 789s 234m 567m 55p 23s +1s rules:tenhou");
    }

    @Test
    void thePictureMarksTheDora() {
        String line = "/riichi 234m456p34s88s678s +5s dora:";
        assertThat(redIn(player.sees(line + "7s"))).isGreaterThan(redIn(player.sees(line + "8m")) + 1000);
    }

    @Test
    void pinfuByTsumoSaysWhyItHasOnlyTwentyFu() {
        assertThat(player.reads("/riichi 123m456p789s23s55p +1s tsumo"))
                .contains("20 fu: pinfu gets none for the tsumo");
    }

    @Test
    void theFuLineNamesHonours() {
        String line = "/riichi 123m456p23s55z777z +4s";

        assertThat(player.reads(line)).contains("8 for 777z (red dragon) + 2 for 55z (white dragon)");
        assertThat(Player.ITALIAN.reads(line)).contains("8 per 777z (drago rosso)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/riichi 234m406p34s88s678s +5s", "/points riichi aka 1"})
    void aRedFiveThatDoesNotCountIsBlamedOnTheRightRule(String line) {
        assertThat(player.reads(line + " aka:off"))
                .contains("This table plays without red fives")
                .doesNotContain("have no red fives");
        assertThat(player.reads(line + " rules:ema")).contains("EMA rules have no red fives");
    }

    @Test
    void aRepairHasNoUnusedWords() {
        assertThat(player.json("/riichi 123m456p99s23s pon:111z +4s seat:W round:S")
                        .path("fix")
                        .asText())
                .isEqualTo("/riichi 123m 456p 99s 23s pon:111z +4s seat:E round:S rules:tenhou");
    }

    private static long redIn(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels)
                .filter(pixel -> pixel == Ink.RED.color().getRGB())
                .count();
    }
}
