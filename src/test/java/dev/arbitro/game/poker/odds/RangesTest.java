package dev.arbitro.game.poker.odds;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.wording.RangeNames;
import dev.arbitro.picture.Ink;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangesTest {
    /** The counts are OMPEval's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AK vs QQ                                                  | 164381184     | 71886264      | 698424
            AsKs vs random                                            | 2097572400    | 1389004215    | 34610976
            22+,A2s+,KTs+,ATo+,KQo vs 55+,A8s+,KQs,AJo+               | 36540567360   | 15467883176   | 1503201160
            random vs random board:9h5h2c                             | 1258543440    | 619227889     | 20087662
            random vs random                                          | 2781381002400 | 1334125369292 | 113130263816
            AK vs QQ vs JTs                                           | 526369536     | 201259044     | 1741860
            """)
    void countsEveryDeal(String table, long deals, long wins, long ties) {
        JsonNode json = ENGLISH.json("/odds " + table);

        assertThat(json.get("exact").asBoolean()).isTrue();
        assertThat(json.has("margin")).isFalse();
        assertThat(List.of(
                        json.get("boards").asLong(),
                        json.at("/players/p1/wins").asLong(),
                        json.at("/players/p1/ties").asLong()))
                .containsExactly(deals, wins, ties);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AK QQ                              | AK vs QQ
            aq kq                              | AQ vs KQ
            aces vs pocket jacks               | AA vs JJ
            assi contro re                     | AA vs KK
            ace king suited v A Q              | AKs vs AQ
            AA, KK                             | AA vs KK
            AA,KK                              | KK+ vs random
            AhKh                               | A♥K♥ vs random
            Anna Ah Kh                         | Anna:A♥K♥ vs random
            AhKh vs any                        | A♥K♥ vs random
            AhKh vs QQ+, AK                    | A♥K♥ vs QQ+,AK
            AhKh vs QQ +                       | A♥K♥ vs QQ+
            Anna QQ+, AK, Bruno JJ, TT         | Anna:QQ+,AK vs Bruno:TT-JJ
            AQ,KQ vs JJ                        | AQ,KQ vs JJ
            AQ,KQ vs JQ,TQ                     | A♦K♦ vs J♦10♦
            AQ-AT vs QQ-88                     | AT-AQ vs 88-QQ
            55-22,33 vs 98s+                   | 22-55 vs 98s
            76s-T9s vs A5s-A2s                 | T9s,98s,87s,76s vs A2s-A5s
            99,22 vs 33,44,66                  | 99,22 vs 66,33-44
            AsKs,QhQd                          | A♠K♠ vs Q♥Q♦
            AsKs,QhQd vs JJ                    | A♠K♠,Q♥Q♦ vs JJ
            Anna:AsKs,22 Bruno:QQ+,1p1f        | mixed-notation
            Anna:AsKs,22 Bruno:QQ+,AhAd        | Anna:22,A♠K♠ vs Bruno:QQ+
            Anna AK 25,75 Bruno QQ 25,75       | Anna:AK vs Bruno:QQ
            AK vs QQ dead:3s3d,4s4d            | AK vs QQ dead:3♠3♦4♠4♦
            22+,A2s+,ATo+ vs AKs,AKo           | 22+,A2s+,ATo+ vs AK
            """)
    void readsRangesAsPlayersWriteThem(String typed, String meant) {
        String line = "/odds " + typed + " board:9♥5♥2♣";

        if (meant.contains(" vs ")) {
            assertThat(ENGLISH.outcome(line)
                            .reply()
                            .commandLine()
                            .orElseThrow()
                            .replace(" board:9♥5♥2♣", "")
                            .replace(" vs ", " "))
                    .isEqualTo("/odds " + meant.replace(" vs ", " ") + " game:holdem");
            assertThat(ENGLISH.json(line)).isEqualTo(ENGLISH.json("/odds " + meant + " board:9♥5♥2♣"));
        } else {
            assertThat(ENGLISH.error(line)).isEqualTo(meant);
        }
    }

    @Test
    void smallQueensAreQuadriInItalianOnly() {
        assertThat(ITALIAN.json("/odds kq jq contro AA tavolo:2♣3♣9♠"))
                .isEqualTo(ENGLISH.json("/odds KdJd vs AA board:2c3c9s"));
        assertThat(ENGLISH.json("/odds kq jq vs AA board:2♣3♣9♠").get("players"))
                .hasSize(3);
    }

    @Test
    void commasStayInsideOmahaHands() {
        assertThat(ENGLISH.json("/odds AsKs,QhQd vs JdJc,TsTd omaha"))
                .isEqualTo(ENGLISH.json("/odds AsKsQhQd JdJcTsTd"));
    }

    @Test
    void whatItPrintsItReads() {
        Random random = new Random(13);
        List<List<Card>> hands = Range.anyHand().hands();
        for (int trial = 0; trial < 100; trial++) {
            Range range = Range.union(random.ints(1 + random.nextInt(60), 0, hands.size())
                    .mapToObj(hands::get)
                    .map(hand -> random.nextInt(8) == 0
                            ? Range.of(hand)
                            : Range.of(
                                    hand.get(0).rank(),
                                    hand.get(1).rank(),
                                    random.nextBoolean()
                                                    || hand.get(0).rank()
                                                            == hand.get(1).rank()
                                            ? Range.Suits.ANY
                                            : Range.Suits.SUITED)));
            DealQuery table = new DealReader(CardCommand.ODDS, ENGLISH.request())
                    .read(Input.of(RangeNames.typed(range) + " vs random"));

            assertThat(table.rangeDeal().ranges()).containsExactly(range, Range.anyHand());
        }
    }

    @Test
    void aChatGetsTheEquitiesAndDetailsTheRest() {
        String line = "/odds Anna:AhKh Bruno:QQ+,AKs board:9h5h2c";

        assertThat(ENGLISH.reads(line)).isEqualTo("""
                Anna is the favourite: 51.7% equity
                Anna A♥ K♥ · 51.7%
                Bruno QQ+,AKs (15 of 22 hands) · 48.3%
                For A♥ K♥, 9 cards make it a straight or better: Q♥ J♥ 10♥ 8♥ 7♥ 6♥ 4♥ 3♥ 2♥.
                Exact, over 14850 possible deals.""");
        assertThat(ITALIAN.reads(ITALIAN.press(line, "Dettagli")))
                .contains("Bruno QQ+,AKs (15 mani su 22) · equity 48,3% · vince", "Calcolo esatto su 14850 smazzate.");
    }

    @Test
    void thePictureHasAGridForEachRange() {
        assertThat(inks("/odds AKs vs QQ"))
                .contains(Ink.SKY.color(), Ink.LIME.color())
                .doesNotContain(Ink.CORAL.color());
        assertThat(inks("/odds AKo vs QsQd"))
                .contains(Ink.CORAL.color())
                .doesNotContain(Ink.SKY.color(), Ink.LIME.color());
    }

    @Test
    void threePlayersWhoseSizesMultiplyTo400AreExact() {
        assertThat(ENGLISH.json("/odds AsKs vs 98s-54s vs A2s-A6s dead:2c3d7h")
                        .get("exact")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void beyondThatItSamplesAndSaysSo() {
        String line = "/odds random vs random vs random";
        JsonNode json = ENGLISH.json(line);

        assertThat(json.get("exact").asBoolean()).isFalse();
        assertThat(json.get("margin").asDouble()).isPositive().isLessThanOrEqualTo(0.002);
        assertThat(json).isEqualTo(ITALIAN.json(line));
        assertThat(ENGLISH.reads(line))
                .startsWith("Player 1, Player 2 and Player 3 are too close to call")
                .contains("within ±0.20 percentage points");
    }

    @Test
    void aTableThatUsesEveryHighCardIsStillSampledWell() {
        JsonNode json = ENGLISH.json("/odds " + "TT+ ".repeat(10));

        assertThat(json.get("margin").asDouble()).isLessThanOrEqualTo(0.002);
        json.get("players")
                .forEach(player -> assertThat(player.get("equity").asDouble()).isBetween(0.096, 0.104));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /odds AA vs AA vs AA                    | duplicate-card | beside the other players | ''
            /odds AsAh vs AA board:Ad7c2c           | duplicate-card | already out              | ''
            /odds AA dead:AsAhAd                    | duplicate-card | already out              | ''
            /odds AsAs,KK vs QQ                     | duplicate-card | appears twice            | ''
            /odds AK vs QQ game:omaha               | bad-card       | only in hold'em          | /odds AK vs QQ game:holdem
            /odds AK vs QQ+ shortdeck               | bad-card       | only in hold'em          | /odds AK vs QQ+ game:holdem
            /odds AK vs QQ board:KK8                | bad-card       | give each its suit       | ''
            /odds QQs vs AK                         | bad-card       | QQs is not a range       | /odds QQ vs AK
            /odds A2s-K5s vs AK                     | bad-card       | is not a range           | /odds A2s,K5s vs AK
            /odds A2s-A5o vs AK                     | bad-card       | is not a range           | /odds A2s,A5o vs AK
            /odds Axs vs KK                         | bad-card       | Axs is not a range       | ''
            /odds AK vs 15%                         | bad-card       | a range such as 15%       | ''
            /showdown QQ+ vs AK board:2h7h9c3dJs    | bad-card       | QQ+ is a range           | /odds QQ+ vs AK board:2h7h9c3dJs
            """)
    void refusesWithARepair(String line, String error, String reason, String fix) {
        assertThat(ENGLISH.error(line)).isEqualTo(error);
        assertThat(ENGLISH.reads(line)).contains(reason);
        assertThat(ENGLISH.fix(line)).isEqualTo(fix);
    }

    @Test
    void aChatThatPlaysAnotherGameIsToldThatItWasHoldem() {
        assertThat(ENGLISH.withSetting("game", "shortdeck").reads("/odds AK vs QQ"))
                .contains("56.1%", "I counted it as hold'em");
    }

    @Test
    void aRangeWithNoCommandIsForTheOddsEvenOnAWholeBoard() {
        assertThat(ENGLISH.json("QQ+ vs AK board:2h7h9c3dJs").get("boards").asInt())
                .isEqualTo(192);
    }

    private static Set<Color> inks(String line) {
        BufferedImage picture = ENGLISH.sees(line);
        return Arrays.stream(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .distinct()
                .mapToObj(Color::new)
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @ValueSource(strings = {"QQ+,AsJk vs 22", "QQ+,JkJk vs 22", "AhKh vs QQ+,Jk2s"})
    void aJokerInARangeIsNeverCountedAsAnAce(String text) {
        assertThat(ENGLISH.error("/odds " + text)).isEqualTo("bad-option");
    }
}
