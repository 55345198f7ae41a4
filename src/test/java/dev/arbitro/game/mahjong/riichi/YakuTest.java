package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.Scores.yaku;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YakuTest {
    @Test
    void everyYakuHasABitOfItsOwn() {
        assertThat(Yaku.values()).hasSizeLessThanOrEqualTo(Integer.SIZE);
    }

    private static final String HANDS = """
            123m456p23s33z999s +4s riichi                 | riichi
            123m456p23s33z999s +4s double-riichi riichi   | double-riichi:2
            123m456p23s33z999s +4s riichi ippatsu chankan | riichi ippatsu chankan
            123m456p23s33z999s +4s haitei                 | menzen-tsumo haitei
            123m456p23s33z999s +4s houtei                 | houtei
            123m456p23s33z kan:9999s +4s rinshan          | rinshan
            123m456p23s33z999s +4s renhou rules:wrc       | renhou:5
            234m456p34s88s678s +5s                        | pinfu tanyao
            112233m456p2s999s +2s                         | iipeikou
            123m4p555z666z pon:222z +4p round:S           | haku hatsu seat-wind round-wind
            123m456p7z555z666z +7z                        | haku hatsu shousangen:2
            1144m2288p3399s3z +3z                         | chiitoitsu:2
            222m222p55s44z pon:222s +4z                   | toitoi:2 sanshoku-doukou:2
            111m333p555s78s33z +9s                        | sanankou:2
            12m33z kan:2222p kan:5555s ankan:8888s +3m    | sankantsu:2
            789m789p79s123s33z +8s                        | sanshoku-doujun:2 chanta:2
            12345678p222s33z +9p                          | ittsu:2
            111m99p44z pon:999s pon:333z +9p              | toitoi:2 honroutou:2
            123m789p111s78s11p +9s                        | junchan:3
            12334577p777z99p +9p                          | chun honitsu:3
            112233m667788p4z +4z                          | ryanpeikou:3
            1113455678889s +7s                            | chinitsu:6
            123m406p23s33z999s +4s riichi dora:2z ura:8s  | riichi dora:2 ura-dora:3 aka-dora
            999m456p789s23s55p +1s riichi kita:2 | riichi kita:2
            123m456p23s33z999s +4s tenhou                 | tenhou
            123m456p23s33z999s +4s chiihou                | chiihou
            119m19p19s123456z +7z                         | kokushi
            19m19p19s1234567z +7z                         | kokushi-13
            222m444p666s88s33z +3z tsumo                  | suuankou
            222m444p666s888s3z +3z                        | suuankou-tanki
            12m99p555666777z +3m                          | daisangen
            12m11122233344z +3m                           | shousuushii
            5m111222333z pon:444z +5m                     | daisuushii
            1122334455667z +7z                            | tsuuiisou
            111999m11p11s pon:999p +1s                    | chinroutou
            223344s666s8s666z +8s                         | ryuuiisou
            1112245678999p +3p                            | chuuren
            1112345678999p +3p                            | junsei-chuuren
            5m kan:1111p kan:2222s kan:7777s ankan:3333z +5m | suukantsu
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = HANDS)
    void eachYakuIsFound(String hand, String expected) {
        assertThat(yaku(hand)).isEqualTo(expected);
        assertThat(Player.ITALIAN.readsInFull("/riichi " + hand)).contains("Yaku");
    }

    @Test
    void thoseHandsShowEveryYaku() {
        List<String> shown = List.of(HANDS.replaceAll(".*\\||:\\d", "").split("\\s+"));

        assertThat(shown)
                .containsAll(Ids.all(Yaku.class))
                .containsAll(Ids.all(Yakuman.class))
                .containsAll(Ids.all(Bonus.class));
    }
}
