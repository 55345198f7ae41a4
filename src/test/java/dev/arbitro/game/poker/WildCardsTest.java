package dev.arbitro.game.poker;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.Ruling;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wild cards and telesina, as players type them. */
class WildCardsTest {

    private static final String DEAL = "/odds AhKh QsQd board:2c7d9h ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deuces wild                    | wild:2
            with deuces                    | wild:2
            with deuces wild               | wild:2
            2s wild                        | wild:2
            2's are wild                   | wild:2
            wild deuces                    | wild:2
            wild: 2                        | wild:2
            (sevens wild)                  | wild:7
            threes and nines are wild      | threes, nines wild             | wild:3,9
            jokers wild                    | jokers:2
            no wilds                       | wild:off
            wild:3, 9                      | wild:3,9
            wild:3 wild:9                  | wild:3,9
            wild:0,1                       | wild:T,A
            i due sono matte               | wild:2
            i 2 e i 7 sono jolly           | wild:2,7
            le matte sono i sette          | wild:7
            one-eyed jacks wild            | wild:Jh,Js
            wild:suicide-king              | wild:Kh
            Kd is wild                     | wild:Kd
            due jolly                      | jokers:2
            with two jokers                | jokers:2
            con un jolly                   | jokers:1
            with the bug                   | bug jokers:1
            deuces wild, natural wins      | wild:2 natural:on
            """)
    void wordsAreTheirOption(String said, String option) {
        assertThat(player.outcome(DEAL + option)).isInstanceOf(Ruling.class);
        assertThat(player.reads(DEAL + said)).isEqualTo(player.reads(DEAL + option));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ah 9h 7h 4h Jk                | Flush, ace high: A♥ Jk=K♥ 9♥ 7♥ 4♥
            Ah 9h 7h 4h Jk copies:on      | A♥ Jk=A♥ 9♥ 7♥ 4♥
            joker As Ad 9c 9h             | Full house, aces over nines
            Kh Kd Ks e due jolly          | Five of a kind, kings
            kc kq kp kf jk                | Five of a kind, kings
            Kh Kd 4s 4c Jk bug            | Two pair, kings and fours: K♥ K♦ 4♣ 4♠ Jk=A
            Kh Kd Ks JkJk bug             | Full house, kings over aces
            2h 2d 2s 2c 3h wild:2         | Five of a kind, threes
            2h 2d 2s 2c Jk wild:2         | Five of a kind, aces
            6h 5d 4s 3c Jk lowball        | Jk=8 6♥ 5♦ 4♠ 3♣
            Kh Kd Ks Kc 2h deuces wild    | about 1 hand in 3868 makes five of a kind
            A K Q JK                      | Pair of kings
            three kings with deuces       | Full house, kings over twos
            """)
    void aHandSaysWhatItsWildsStandFor(String cards, String reply) {
        assertThat(player.reads("/poker " + cards)).contains(reply);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /showdown game:italian wild:7 a:KhKdAs9h7s b:KsKcAc9d7c     | bad-option
            /showdown game:telesina jokers:1 a:KhKdAs9h7s b:KsKcAc9d7c  | bad-option
            /poker 7h 5d 3s Ac game:badugi bug                          | bad-option
            /odds AhAd vs KK wild:2                                     | bad-option
            /odds AK vs QQ with deuces                                  | bad-option
            /odds AhAd vs random jokers:1                               | bad-option
            /odds AhJk                                                  | bad-option
            /showdown board:KK882 anna:A5 bruno:QJ wild:2               | bad-option
            /poker A A 9 9 Jk                                           | bad-option
            /poker Kh Kd As 9h Jk game:italian                          | bad-card
            /poker Kh Kd As 9h Jk game:telesina                         | bad-card
            /poker 7h 5d 3s Jk game:badugi                              | bad-card
            /poker Kh Kd As 9h 8s game:shortdeck wild:2                 | bad-card
            /poker Kh Kd As 9h 8s game:shortdeck wild:5h                | bad-card
            /poker Jk Jk Jk Ah Kh                                       | duplicate-card
            /poker Jk Jk Qh Ah Kh jokers:1                              | duplicate-card
            /odds AhJk QsQd dead:Jk jokers:1                            | duplicate-card
            /poker 2h 2h Qh Ah Kh wild:2                                | duplicate-card
            /poker 2h 3h Qh Ah Kh wild:2 wild:off                       | contradiction
            /poker 2h 3h Qh Ah Kh jokers:3                              | bad-option
            /poker 2h 3h Qh Ah Kh wild:                                 | bad-option
            /poker 2h 3h Qh Ah Kh wild:x                                | bad-option
            /poker 2h 3h Qh Ah Kh wild:23                               | bad-option
            /poker 2h 3h Qh Ah Kh wild                                  | bad-option
            /poker 2h 3h Qh Ah Kh wild:low-hole-card                    | bad-option
            /poker 2h 3h Qh Ah Kh low hole card wild                    | bad-option
            /poker 2h 3h Qh Ah Kh follow the queen                      | bad-option
            /poker 2h 3h Qh Ah red joker                                | bad-option
            /poker 2h 3h Qh Ah Kh wild:black-joker                      | bad-option
            /poker jc jq 9p 9f 4q wild:Jh                               | mixed-notation
            /poker Jh Jd 9s 9h 4d wild:jp                               | mixed-notation
            /showdown vela:AhAd a:KhKdQsQc7d b:KsKcQhQd8s               | card-count
            /showdown game:draw wild:2 a:2hKhKs:5 b:AhAdAs:5            | card-count
            /poker Kh Kd Qs Qc 7d Ah As game:telesina                   | card-count
            /odds game:telesina KhKdQsQc7d KsKcQhQd8s                   | bad-option
            """)
    void whatCannotBeJudgedIsRefused(String line, String error) {
        assertThat(player.error(line)).isEqualTo(error);
    }

    @ParameterizedTest
    @ValueSource(strings = {"follow the queen", "wild:follow-the-queen", "game:follow the queen"})
    void followTheQueenAsksForTheRanksThatEndedUpWild(String words) {
        assertThat(player.reads("/poker 2h 3h Qh Ah Kh " + words)).contains("wild:Q,7");
    }

    @Test
    void otherTextKeepsItsReading() {
        assertThat(winners("wild:9,J board:KsKd8h8c2d anna:Ah5s bruno:QcJd")).isEqualTo("[\"bruno\"]");
        assertThat(winners("deuces wild: Anna 2hKsKdKc5h vs Bruno 9cTcJcQc2s")).isEqualTo("[\"Bruno\"]");
        assertThat(winners("board:KK882 anna:JK bruno:AQ")).isEqualTo("[\"anna\"]");
        assertThat(winners("board:2s7d8h9c3d bug:KhKc natural:QhQc")).isEqualTo("[\"bug\"]");
        assertThat(player.json("/odds AhAd vs JK board:2c7d9h"))
                .isEqualTo(player.json("/odds AhAd vs KJ board:2c7d9h"));
        assertThat(player.json("/odds Anna with aces vs Bruno with deuces board:3c7d9h"))
                .isEqualTo(player.json("/odds Anna:AA Bruno:22 board:3c7d9h"));
    }

    @Test
    void unseenJokersAreInTheDeck() {
        assertThat(player.json(DEAL + "jokers:1").path("boards").asInt()).isEqualTo(1035);
        assertThat(player.json(DEAL + "jokers:2").path("boards").asInt()).isEqualTo(1081);
        assertThat(player.json(DEAL + "dead:Jk").path("boards").asInt()).isEqualTo(990);
    }

    @Test
    void fewerWildsWinATieOnlyByTheHouseRule() {
        String deal = "game:draw wild:2 anna:AsKsQsJsTs bruno:AhKh2d2s2c";

        assertThat(player.reads("/showdown " + deal))
                .contains("does not matter how many are wild", "Wild: twos.", "2♦=");
        assertThat(winners(deal + " natural:on")).isEqualTo("[\"anna\"]");
        assertThat(player.reads("/showdown natural:on " + deal)).contains("more wilds: 3 against 0");
    }

    @Test
    void aChatsHouseRulesHoldUntilTheTextSaysOtherwise() {
        JsonNode saved =
                player.json("/settings wild:deuces jokers:1 natural:on").path("settings");
        Player table = player.withSetting("wild", saved.path("wild").asText())
                .withSetting("natural", saved.path("natural").asText());

        assertThat(table.reads("/poker Kh Kd Ks 2c 9h"))
                .contains("Four of a kind", "Wild: twos. Fewer wilds win a tie.");
        assertThat(table.reads("/poker Kh Kd Ks 2c 8h wild:9")).contains("Three of a kind");
        assertThat(table.press(DEAL + "natural:off", "Details")).contains("wild:2 natural:off");
        assertThat(table.press(DEAL + "wild:off", "Details")).contains("wild:off");
        assertThat(table.reads("/poker Kh Kd Ks 2c 9h italian lowest:2")).contains("Three of a kind");
        assertThat(table.fix("/odds AK vs QQ")).isEqualTo("/odds AK vs QQ wild:off");
    }

    @Test
    void whereBothHoldTheVelaTheNextCardsSuitDecides() {
        assertThat(player.reads("/showdown lowest:7 vela:Ah Anna:KhKdQsQc7d Bruno:KsKcQhQd8s"))
                .contains("Anna wins", "K♥ beats K♣");
    }

    @Test
    void aKeypadDealsJokersAndNamesAWildRank() {
        assertThat(player.reads("/pick poker wild 2♣ K♥ K♦ Jk 2♠ Jk")).contains("Five of a kind, kings");
        assertThat(player.json("/pick showdown telesina K♥ K♦ Q♠ Q♣ 7♦ K♠ K♣ Q♥ Q♦ 8♠ A♥")
                        .path("winners")
                        .toString())
                .isEqualTo("[\"p1\"]");
    }

    private String winners(String deal) {
        return player.json("/showdown " + deal).path("winners").toString();
    }
}
