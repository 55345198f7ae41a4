package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.Scores.score;
import static dev.arbitro.game.mahjong.riichi.Scores.yaku;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The places where scorers, and players, most often go wrong. */
class ScoringTrapsTest {
    @Test
    void everyDecompositionIsScored() {
        assertThat(score("333444555p78s11m +9s riichi")).isEqualTo("riichi sanankou:2, 50 fu, 6400");
        assertThat(score("111222333p78s99m +9s")).isEqualTo("pinfu iipeikou junchan:3, 30 fu, 8000");
    }

    @Test
    void pinfuTakesTheTwoSidedWait() {
        assertThat(score("56789p234m456s99s +7p riichi")).isEqualTo("riichi pinfu, 30 fu, 2000");
    }

    @Test
    void withoutPinfuTheWaitWithFuCounts() {
        assertThat(score("56789p234m999s33z +7p tsumo")).isEqualTo("menzen-tsumo, 40 fu, 1500");
    }

    @Test
    void aTripletCompletedByRonIsOpen() {
        assertThat(score("123m456p789s55m77z +7z")).isEqualTo("chun, 40 fu, 1300");
        assertThat(Player.ENGLISH.readsInFull("/riichi 123m456p789s55m77z +7z"))
                .contains("4 triplet 777z (red dragon), open because");
        assertThat(yaku("222m444p789s66s33z +6s riichi")).isEqualTo("riichi");
        assertThat(yaku("222m444p888s66s33z +6s")).isEqualTo("toitoi:2 sanankou:2");
    }

    @Test
    void aRonTileThatFitsAConcealedRunLeavesTheTripletConcealed() {
        assertThat(yaku("222m444p66678s33z +6s")).isEqualTo("sanankou:2");
        assertThat(score("222m444p66s33z chi:678s +6s")).isEqualTo("no-yaku");
    }

    @Test
    void aConcealedKanKeepsTheHandClosed() {
        assertThat(score("222m444p78s33z ankan:1111s +9s riichi")).isEqualTo("riichi sanankou:2, 70 fu, 8000");
        assertThat(yaku("2345678999m ankan:1111m +2m")).isEqualTo("chinitsu:6");
    }

    @Test
    void aKanHasFourTimesTheFuOfATriplet() {
        assertThat(Player.ENGLISH.readsInFull("/riichi 3z kan:2222m kan:5555z ankan:3333p pon:777s +3z"))
                .contains("8 open kan 2222m", "16 open kan 5555z", "16 concealed kan 3333p", "2 open triplet 777s");
    }

    @Test
    void someHandsHaveFixedFu() {
        assertThat(score("123m456p23789s99p +4s tsumo")).isEqualTo("menzen-tsumo pinfu, 20 fu, 1500");
        assertThat(score("1144m2288p3399s5z +5z tsumo")).isEqualTo("menzen-tsumo chiitoitsu:2, 25 fu, 3200");
        assertThat(score("234m456p34s88s chi:678s +5s")).isEqualTo("tanyao, 30 fu, 1000");
    }

    @Test
    void rinshanGetsTheFuForTsumo() {
        assertThat(score("123m456p2s789s kan:8888m +2s rinshan")).isEqualTo("rinshan, 40 fu, 1500");
    }

    @ParameterizedTest
    @CsvSource({"66z, no-yaku", "22z, no-yaku", "11z, no-yaku", "33z, 'pinfu, 30 fu, 1000'"})
    void onlyAValuePairBreaksPinfu(String pair, String expected) {
        assertThat(score("123m456p23789s +4s " + pair)).isEqualTo(expected);
    }

    @Test
    void sevenPairsAreSevenDifferentTiles() {
        assertThat(score("2222m4466p3399s5z +5z")).isEqualTo("incomplete-hand");
        assertThat(yaku("2244m3366p2255s8s +8s")).isEqualTo("tanyao chiitoitsu:2");
        assertThat(yaku("1199m1122334z55z +4z")).isEqualTo("chiitoitsu:2 honroutou:2 honitsu:3");
        assertThat(yaku("112233m5577p99s4z +4z")).isEqualTo("chiitoitsu:2");
        assertThat(yaku("1122445577889s +9s")).isEqualTo("chiitoitsu:2 chinitsu:6");
    }

    @Test
    void equalRunsArePairedOff() {
        assertThat(yaku("223344m556677p1s +1s")).isEqualTo("ryanpeikou:3");
        assertThat(yaku("77788899m123p11s +9m")).isEqualTo("pinfu iipeikou junchan:3");
        assertThat(yaku("222233334444m4z +4z")).isEqualTo("honitsu:3 ryanpeikou:3");
    }

    @Test
    void theStrongerOfTwoKindredYakuReplacesTheWeaker() {
        assertThat(yaku("123m789p999s12s11p +3s")).isEqualTo("junchan:3");
        assertThat(yaku("111m999p11s44z pon:777z +1s")).isEqualTo("chun toitoi:2 honroutou:2");
        assertThat(yaku("1233455678999m +4m")).doesNotContain("honitsu");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            345m345p67s99s chi:345s +8s   | sanshoku-doujun
            123456m22p67s chi:789m +8s    | ittsu
            123m999p78s44z chi:789p +9s   | chanta
            123m999p78s11s chi:789p +9s   | junchan:2
            112233m56m44z pon:999m +7m    | honitsu:2
            1122335567m pon:999m +8m      | chinitsu:5
            """)
    void anOpenHandLosesAHanOrTheWholeYaku(String hand, String expected) {
        assertThat(yaku(hand)).isEqualTo(expected);
    }

    @Test
    void honoursScoreOnlyAsTriplets() {
        assertThat(yaku("123m456p78s99p111z +9s dealer")).isEqualTo("seat-wind round-wind");
        assertThat(score("123m456p789s99p56z +7z riichi")).isEqualTo("incomplete-hand");
        assertThat(yaku("333m333z78s99p pon:333p +9s houtei")).isEqualTo("houtei");
    }

    @ParameterizedTest
    @CsvSource({"9m, 1", "4z, 2", "7z, 4", "7z7z, 8", "0p, 1", "9m4z7z, 7"})
    void theDoraFollowsItsIndicator(String indicators, int dora) {
        assertThat(Player.ENGLISH
                        .json("/riichi 123m678p78s11z kan:5555z +9s dora:" + indicators)
                        .at("/yaku/dora")
                        .asInt())
                .isEqualTo(dora);
    }

    @Test
    void doraNeitherMakeAWinNorAddToAYakuman() {
        assertThat(score("123m406p23s33z999s +4s dora:8s")).isEqualTo("no-yaku");
        assertThat(score("12m99p555666777z +3m riichi dora:8p")).isEqualTo("daisangen, 32000");
    }

    @Test
    void yakumanHaveTheirOwnFinePoints() {
        assertThat(yaku("223344s666s88s23s +4s")).isEqualTo("ryuuiisou");
        assertThat(score("119m19p19s123456z +7z chiihou")).isEqualTo("chiihou kokushi, 64000");
        assertThat(score("19m19p19s1234567z +9s rules:majsoul")).isEqualTo("kokushi-13:2, 64000");
        assertThat(score("19m19p99s1234567z +1s rules:majsoul")).isEqualTo("kokushi, 32000");
    }

    @Test
    void aRealYakumanBeatsACountedOneThatPaysTheSame() {
        assertThat(score("2223334445556p +6p riichi tsumo dora:4")).isEqualTo("suuankou-tanki, 32000");
    }

    @Test
    void theCapAtSanbaimanBindsOnlyCountedHands() {
        assertThat(score("123m456p23s33z999s +4s riichi dora:12 rules:ema")).endsWith("24000");
        assertThat(score("123m456p23s33z999s +4s riichi dora:30 rules:majsoul")).endsWith("32000");
        assertThat(score("12m99p555666777z +3m rules:ema")).endsWith("32000");
    }

    @Test
    void eachPaymentIsRoundedBeforeHonbaIsAdded() {
        assertThat(Player.ENGLISH
                        .json("/riichi 123m456p23s33z222p +4s tsumo honba:2 sticks:1")
                        .toString())
                .contains("\"payments\":{\"dealer\":700,\"nonDealer\":500},\"total\":2700");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m406p23s33z999s +4s riichi             | 2600  | 2600  | 1300  | 1300  | 2600
            234m456p34s88s678s +5s riichi dora:1      | 7700  | 7700  | 8000  | 8000  | 8000
            123m456p23s33z999s +4s riichi dora:12     | 32000 | 32000 | 24000 | 32000 | 24000
            222m444p666s888s3z +3z                    | 32000 | 64000 | 32000 | 32000 | 32000
            22555666z44z pon:777z +4z                 | 64000 | 64000 | 32000 | 64000 | 64000
            123m456p23s11z999s +4s riichi dealer      | 2400  | 2400  | 2000  | 2000  | 2000
            123m456p23s33z999s +4s renhou             | 0     | 0     | 8000  | 8000  | 0
            """)
    void theRuleSetsDiffer(String hand, int tenhou, int majsoul, int ema, int wrc, int mleague) {
        assertThat(Ids.all(RulePreset.class))
                .map(set -> Player.ENGLISH
                        .json("/riichi " + hand + " rules:" + set)
                        .path("total")
                        .asInt())
                .containsExactly(tenhou, majsoul, ema, wrc, mleague);
    }

    @Test
    void houseSwitchesOverrideTheRuleSet() {
        assertThat(score("234m456p34s88s chi:678s +5s kuitan:off")).isEqualTo("no-yaku");
        assertThat(score("234m456p34s88s678s +5s kuitan:off dora:2 kiriage:on")).endsWith("8000");
        assertThat(score("234m456p34s88s678s +5s dora:2 kiriage:off rules:wrc")).endsWith("7700");
    }

    @Test
    void renhouStandsAloneUnlessTheHandPaysMore() {
        assertThat(yaku("234m456p34s88s678s +5s renhou dora:3 rules:ema")).isEqualTo("renhou:5");
        assertThat(yaku("234m456p34s88s678s +5s renhou dora:4 rules:ema")).isEqualTo("pinfu tanyao dora:4");
    }
}
