package dev.arbitro.game.mahjong;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players type instead of the manual's spelling: ruled on where it is certain, else asked about or repaired. */
class TypingTest {
    private static final String HAND = "/riichi 234m567p23s55p678s +4s ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 dora 1 honba 1 stick               | dora:2 honba:1 sticks:1
            dora x2 e 2 bastoncini               | dora:2 sticks:2
            riichi, 1 ura, kyotaku:1             | riichi ura:1 sticks:1
            I called riichi, one shot            | riichi ippatsu
            menzen tsumo                         | tsumo
            ron da mazziere                      | ron dealer
            ron dal mazziere                     | ron non-dealer
            self-draw banco                      | tsumo dealer
            pescata dal muro                     | tsumo
            su scarto, dama, ko                  | ron non-dealer
            E1 seat west                         | round:E seat:W
            round:S3 posto nord                  | round:S seat:N
            ema kiriage                          | rules:ema kiriage:on
            riichi:yes no ippatsu                | riichi
            """)
    void theTableIsReadInPlainWords(String typed, String plain) {
        assertReadAs(HAND + typed, HAND + plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /riichi 234m567p23s55p678s ron on 4s                     | /riichi 234m567p23s55p678s +4s
            /riichi 234m567p23s55p678s 自摸4s                         | /riichi 234m567p23s55p678s +4s tsumo
            /riichi 234m567p234s55p678s win:2s                       | /riichi 234m567p34s55p678s +2s
            /riichi 234m567p23s55p678s +4s aka 1                     | /riichi 234m067p23s55p678s +4s
            /waits 234 man 567 dots 2-3 bamboo 55 cerchi 678索       | /waits 234m56755p23678s
            /waits chun chun chun, two 9 dots, drago verde x2        | /waits 777z99p66z
            /waits RRR GGG WhWhWh WWW 1m                             | /waits 777666555333z1m
            /riichi 234m567p22s45s ponned 777z ron 3s | /riichi 234m567p22s45s pon:777z +3s
            /waits 123m456p789s11z23s i discarded 1s | /waits 123m456p789s11z23s discards:1s
            /points red dragon dora 2 | /points chun dora:2
            /waits 2345666 | /waits 2345666m
            /waits 1m pon 7z kan:3s 444p pon closed kan 9s           | /waits 1m pon:777z kan:3333s pon:444p ankan:9999s
            /waits chi 4p, r5p, 6p 1m                                | /waits 1m chi:406p
            /waits pon E E E S                                       | /waits 2z pon:111z
            /waits 1m; kan: 🀄 🀄 🀄 🀄; pon:白 白 白                  | /waits 1m kan:7777z pon:555z
            /hand ankan:s1 s1 s1 s1 s2                               | /hand ankan:1111s 2s
            /mahjong 1112345678999+1                                 | /mahjong 11112345678999
            /mahjong 1️⃣1️⃣12345678999                                | /mahjong 1112345678999
            /points 3,30                                             | /points 3 30
            /points dealer 3-30                                      | /points 3 30 dealer
            /points 4 30 rules:M.League                              | /points 4 30 rules:mleague
            /points 3h30f est                                        | /points 3 30 dealer
            /points 30符3飜                                           | /points 3 30
            /points two han twenty five fu                           | /points 2 25
            /punti 5 han tsumo? non sono est                         | /points 5 tsumo non-dealer
            /ukeire 1112345678999m                                   | /waits 1112345678999m
            11112345678999                                           | /mahjong 11112345678999
            what am i waiting on 456m 789m 11p 3456 7s               | /waits 456789m11p34567s
            234m567p23s55p678s ron 4s                                | /riichi 234m567p23s55p678s +4s ron
            """)
    void aCertainSpellingIsRead(String typed, String plain) {
        assertReadAs(typed, plain);
    }

    @Test
    void theTileAfterRonIsTheWinningTileWhereverItStands() {
        assertReadAs("/riichi ron 5m 34m567p234678s22p riichi", "/riichi 34m567p234678s22p +5m riichi");
    }

    @Test
    void aCountBeforeItsWordIsNotTheHan() {
        assertReadAs("/points 2 honba 3 30", "/points 3 30 honba:2");
    }

    @Test
    void aLoneEIsAndUnlessTheHandNeedsAnEast() {
        assertThat(Player.ITALIAN.json("/waits 123m456m789m 23s e 55p"))
                .isEqualTo(Player.ITALIAN.json("/waits 123456789m23s55p"));
        assertThat(Player.ITALIAN.json("/waits 123m456m789m 234s e"))
                .isEqualTo(Player.ITALIAN.json("/waits 123456789m234s1z"));
    }

    @Test
    void fourEqualTilesInAHandOfFifteenAreAskedAbout() {
        JsonNode answer = player.json("/riichi 34m567p234s55p 7777z +2m");

        assertThat(answer.path("error").asText()).isEqualTo("ambiguous");
        assertThat(answer.path("choices"))
                .map(JsonNode::asText)
                .satisfiesExactly(
                        concealed -> assertThat(concealed).contains(" ankan:7777z"),
                        open -> assertThat(open).contains(" kan:7777z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /riichi 234m567p23s55p678s tusmo 4s riich | /riichi 234m567p23s55p678s tsumo 4s riichi
            /riichi 234m567p23s55p678s +4s ipatsu      | /riichi 234m567p23s55p678s +4s ippatsu riichi
            /riichi 234m567p23s55p678 +4s             | /riichi 234m567p23s55p678m +4s
            /points mangen                            | /points mangan
            /mahjong 11112345678999 buona            | /mahjong 11112345678999
            """)
    void aRefusalRepairsThePlayersOwnLine(String typed, String fix) {
        assertThat(player.fix(typed)).isEqualTo(fix);
        assertThat(player.reads(typed)).contains("Try " + fix);
    }

    @Test
    void sevenPairsMayBeNamedOnceEach() {
        assertThat(player.fix("/riichi 25m38p4s15z ron 1z")).startsWith("/riichi 2255m 3388p 44s 155z +1z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ron", "tsumo"})
    void aRepairNeverAddsALuckyYaku(String how) {
        assertThat(player.json("/riichi 123m567p2245s chi:678m +3s " + how).toString())
                .contains("no-yaku")
                .doesNotContainPattern("Try .*(haitei|houtei)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /waits chi:1m 2m 4m 1s                     | bad-meld      | chi:1m 2m 4m is not a chi
            /points 5 sticks:1,100                     | bad-option    | not 1,100
            /riichi 123m456p789s11122z chankan         | contradiction | I took the last tile typed
            """)
    void aRefusalQuotesWholeWords(String typed, String error, String sentence) {
        assertThat(player.error(typed)).isEqualTo(error);
        assertThat(player.reads(typed)).contains(sentence);
    }

    @Test
    void aChatsHouseSwitchHoldsUnlessTheTextSaysOtherwise() {
        Player club = player.withSetting("kuitan", "off");
        String openTanyao = "/riichi 234m567p23s55p chi:678s +4s";

        assertThat(club.error(openTanyao)).isEqualTo("no-yaku");
        assertThat(club.error(openTanyao + " kuitan:on")).isEmpty();
        assertThat(player.withSetting("aka", "any").error("/riichi 234m067p23s05p678s +4s"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ron dora:1           | dora 2     | ron dora:2
            ron                  | tsumo      | tsumo
            seat:W               | I'm dealer | dealer
            riichi ippatsu ura:1 | no riichi  | ron
            """)
    void aReplyCorrectsTheLine(String before, String reply, String after) {
        assertReadAs(
                Player.REFEREE.correct(HAND + before, reply, player.request()).orElseThrow(), HAND + after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nice hand", "thanks", "wow", "che fortuna"})
    void aRemarkCorrectsNothing(String reply) {
        assertThat(Player.REFEREE.correct(HAND, reply, player.request())).isEmpty();
    }

    private void assertReadAs(String typed, String plain) {
        assertThat(player.error(typed)).isEmpty();
        assertThat(player.json(typed)).isEqualTo(player.json(plain));
    }
}
