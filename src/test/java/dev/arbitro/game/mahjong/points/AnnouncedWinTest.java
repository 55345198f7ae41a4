package dev.arbitro.game.mahjong.points;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.rules.riichi.YakuClash;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnouncedWinTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            riichi tsumo pinfu dora 1           | 4 | 20 | 5200
            riichi tanyao                       | 2 | 40 | 2600
            open tanyao 2 dora                  | 3 | 30 | 3900
            honitsu haku aperta 40 fu           | 3 | 40 | 5200
            seven pairs tsumo dealer            | 3 | 25 | 4800
            riichi double-riichi ippatsu ura 1  | 4 | 40 | 8000
            menzen tsumo                        | 1 | 30 | 1100
            haitei open                         | 1 | 30 | 1100
            yakuhai yakuhai haku open           | 2 | 30 | 2000
            3 han 30 fu riichi pinfu aka 1      | 3 | 30 | 3900
            riichi pinfu aka 1 ema              | 2 | 30 | 2000
            renhou tanyao dora 1 wrc            | 5 | 40 | 8000
            riichi pinfu tenhou                 | 2 | 30 | 2000
            daisangen tsuuiisou toitoi dora 2   | 0 | 0  | 64000
            """)
    void yakuAndDoraAddUp(String text, int han, int fu, int total) {
        JsonNode answer = player.json("/points " + text);

        assertThat(List.of(
                        answer.path("han").asInt(),
                        answer.path("fu").asInt(),
                        answer.path("total").asInt()))
                .containsExactly(han, fu, total);
        assertThat(player.json(
                        player.outcome("/points " + text).reply().commandLine().orElseThrow()))
                .isEqualTo(answer);
        assertThat(Player.ITALIAN.reads("/points " + text)).contains("pag");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open pinfu                  | needs a closed hand
            riichi aperta               | needs a closed hand
            chiitoitsu toitoi           | made of sets
            pinfu haku                  | no four sets
            pinfu yakuhai               | no four sets
            ittsu sanshoku              | no four sets
            sanshoku haku chun          | no four sets
            tanyao ittsu                | a 1 or a 9
            tanyao honitsu              | needs honours
            honroutou iipeikou          | from 2 to 8
            ryuuiisou seat-wind         | needs winds
            chinitsu sanshoku           | three suits
            ittsu chanta                | the run 456
            chanta junchan              | takes the place
            haku hatsu chun             | daisangen
            rinshan pinfu               | follows a kan
            chankan toitoi              | robbed tile
            tanyao open kuitan:off      | open tanyao
            ippatsu tanyao              | needs riichi
            haitei ron                  | self-drawn
            pinfu 40 fu                 | always make 30 fu
            riichi tsumo 20 fu          | only pinfu
            riichi 25 fu                | only seven pairs
            riichi pinfu 3 han          | add up to 2 han
            riichi pinfu mangan         | add up to 2 han
            """)
    void yakuThatCannotGoTogetherAreRefused(String text, String why) {
        assertThat(player.error("/points " + text)).isEqualTo("contradiction");
        assertThat(player.reads("/points " + text)).contains(why);
        assertThat(Player.ITALIAN.error("/points " + text)).isEqualTo("contradiction");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 dora", "kita:2", "open tsumo dora 1", "renhou"})
    void doraAloneAreNoYaku(String text) {
        assertThat(player.error("/points " + text)).isEqualTo("no-yaku");
    }

    @ParameterizedTest
    @CsvSource({"chiitoitsu 4 han 25 fu, 4 25", "chiitoitsu 4 han, 4 25", "4 han 20 fu pinfu tsumo, 4 20 tsumo"})
    void aYakuMayBeNamedOnlyForItsFu(String said, String plain) {
        assertThat(player.json("/points " + said)).isEqualTo(player.json("/points " + plain));
    }

    @Test
    void aWinAnnouncedToRiichiMayBeginWithThatYaku() {
        assertThat(player.json("riichi tsumo pinfu dora 1").path("choices").toString())
                .isEqualTo("[\"/points riichi tsumo pinfu dora 1\",\"/points tsumo pinfu dora 1\"]");
    }

    @Test
    void assumedFuAreSaidAndTheOthersOffered() {
        assertThat(player.reads("/points riichi tanyao")).endsWith("Assumed: 40 fu; ron; not the dealer.");
        assertThat(player.reads(player.press("/points riichi tanyao", "50 fu")))
                .startsWith("2 han 50 fu: the discarder pays 3200");
        assertThat(player.reads("/points riichi pinfu ron dealer")).doesNotContain("Assumed");
    }

    @ParameterizedTest
    @CsvSource({"Tsumo, Ron", "Dealer, Not dealer", "Dora +1, Dora −1", "Honba +1, Honba −1"})
    void aButtonAndItsOppositeLeaveTheRulingAsItWas(String button, String opposite) {
        String line = "/points riichi pinfu 30 fu";

        assertThat(player.json(player.press(line, button))).isNotEqualTo(player.json(line));
        assertThat(player.json(player.press(player.press(line, button), opposite)))
                .isEqualTo(player.json(line));
    }

    @Test
    void theYakuOfARealHandNeverClashAndAddUpToItsScore() {
        Dealer dealer = new Dealer(3);
        RiichiRules rules = RulePreset.TENHOU.rules();
        for (int deal = 0; deal < Effort.of(2000, 20_000); deal++) {
            Win win = dealer.win();
            if (Scorer.judge(win, rules) instanceof Verdict.Score score) {
                AnnouncedWin announced = new AnnouncedWin(
                        score.awards().stream()
                                .map(Award::hanSource)
                                .filter(source -> !(source instanceof Bonus))
                                .toList(),
                        0,
                        score.awards().stream()
                                .filter(award -> award.hanSource() instanceof Bonus)
                                .toList(),
                        win.hand().isClosed(),
                        win.situation().isTsumo());
                assertThat(YakuClash.in(announced, rules)).as("%s", win).isEmpty();
                assertThat(announced.value(score.fu().total(), rules)).isEqualTo(score.value());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ittsu yakuhai yakuhai                    |
            ittsu yakuhai yakuhai yakuhai            | no four sets can make them all
            ittsu haku yakuhai yakuhai               | no four sets can make them all
            shousangen iipeikou yakuhai yakuhai      |
            yakuhai yakuhai yakuhai yakuhai          |
            yakuhai yakuhai yakuhai yakuhai yakuhai  | three triplets of dragons
            daisangen yakuhai yakuhai yakuhai        |
            """)
    void unnamedYakuhaiNeedSetsToo(String text, @Nullable String clash) {
        assertThat(Player.ENGLISH.error("/points " + text)).isEqualTo(clash == null ? "" : "contradiction");
        if (clash != null) {
            assertThat(Player.ENGLISH.reads("/points " + text)).contains(clash);
        }
    }

    @Test
    void aClosedToitoiIsToldWhatElseItHas() {
        assertThat(Player.ENGLISH.reads("/points toitoi")).contains("also sanankou");
        assertThat(Player.ENGLISH.reads("/points toitoi tsumo")).contains("the yakuman suuankou");
        assertThat(Player.ENGLISH.reads("/points toitoi sanankou")).doesNotContain("A closed toitoi");
        assertThat(Player.ENGLISH.reads("/points toitoi tsumo open")).doesNotContain("A closed toitoi");
    }

    @Test
    void theItalianNameThatARulingPrintsIsRead() {
        assertThat(Player.ITALIAN
                        .json("/points riichi vento del round")
                        .at("/yaku/round-wind")
                        .asInt())
                .isEqualTo(1);
    }
}
