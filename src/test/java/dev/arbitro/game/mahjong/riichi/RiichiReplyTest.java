package dev.arbitro.game.mahjong.riichi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RiichiReplyTest {
    private final Player player = Player.ENGLISH;

    @Test
    void theReplyShowsItsWorking() {
        assertThat(player.readsInFull("/riichi 13m406p999s77z pon:111z +2m tsumo dealer dora:6z honba:1 sticks:1"))
                .isEqualTo("""
                Mangan (5 han): everyone pays 4100
                123m 406p 999s 77z pon:111z
                Tsumo on 2m, middle wait (kanchan)
                The winner collects 13300, including 300 for 1 honba and 1000 for 1 riichi stick.
                Yaku
                1 Jikaze · seat wind
                1 Bakaze · round wind
                2 Dora · bonus tiles
                1 Aka dora · red fives
                40 fu
                20 for the win
                2 tsumo
                8 concealed triplet 999s
                4 open triplet 111z (East)
                2 pair of 7z (red dragon)
                2 middle wait (kanchan)
                2 rounding up
                Dora indicator: 6z (green dragon) → 7z (red dragon).
                Assumed: East round; Tenhou rules.""");
    }

    @Test
    void anAssumedWinningTileThatMattersComesFirst() {
        assertThat(player.readsInFull("/riichi 123m456p12378955s riichi")
                        .lines()
                        .limit(2))
                .containsExactly(
                        "If won on 5s, 1 han 40 fu: the discarder pays 1300",
                        "The winning tile matters: the winner collects 2000 on 1m, 4p, 6p, 1s or 9s. Mark it with +.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m406p23s33z999s +4s riichi                   | collects 1300 under EMA and WRC
            123m406p23s33z999s +4s riichi rules:ema         | EMA rules have no red fives
            123m456p23s33z999s +4s renhou                   | Tenhou rules have no renhou
            123m456p23s33z999s +4s riichi dora:12 rules:ema | stops at sanbaiman
            234m456p34s88s678s +5s dora:2 kiriage:on        | Rounded up to mangan
            22555666z44z pon:777z +4z rules:ema             | yakuman do not add up
            123m456p23s33z999s +4s tenhou                   | Assumed: tsumo; East seat; East round
            234m456p34s88s chi:678s +5s                     | Assumed: ron; South seat; East round; no dora, honba or sticks; Tenhou rules.
            123m456p23s33z999s +4s dora:8s                  | Dora add han, but are no yaku
            123m456p23s33z999s +4s                          | It would win with riichi or by tsumo.
            123m456p23s99s pon:333z +4s                     | It would win in the West seat or in the West round.
            234m456p34s88s chi:678s +5s kuitan:off          | with open tanyao allowed
            123m456p23s33z pon:999s +4s                     | It needs a yaku such as
            123m456p23s33z999s +5s                          | 1 tile away from one.\\nIn place of 5s it needs 1s or 4s.
            147m258p369s1234z +5z                           | 7 tiles away
            """)
    void theReplySaysWhatMadeTheDifference(String text, String sentence) {
        assertThat(player.readsInFull("/riichi " + text)).contains(sentence.translateEscapes());
    }

    @Test
    void fourEqualTilesAreNotTwoOfSevenPairs() {
        assertThat(player.reads("/riichi 1111m2233p4455s6z +6z riichi")).contains("Seven pairs must all differ");
    }

    @Test
    void theChatsRulesApplyUnlessTheTextNamesOthers() {
        Player club = player.withSetting("rules", "ema");
        String line = "/riichi 123m406p23s33z999s +4s riichi";

        assertThat(club.readsInFull(line)).contains("pays 1300", "EMA rules (this chat's setting)");
        assertThat(club.readsInFull(line + " rules:tenhou")).contains("pays 2600");
        assertThat(club.press(line, "Tsumo")).endsWith("rules:ema");
    }

    /** Old messages keep their buttons, so no row may ever change its ruling. Unused words score nothing. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +4s riichi haitei                 | ron        | +4s ron riichi unused:haitei
            +4s tenhou                        | ron        | +4s ron seat:E unused:tenhou
            +4s ron chankan                   | tsumo      | +4s tsumo unused:chankan
            +4s tsumo                         | tsumo      | +4s tsumo
            +4s dora:0                        | riichi:on  | +4s riichi dora:0
            +4s double-riichi                 | riichi:on  | +4s double-riichi
            +4s riichi ippatsu dora:1m ura:2m | riichi:off | +4s dora:1m unused:ippatsu,ura:2m
            +4s chiihou seat:W                | dealer:on  | +4s tsumo seat:E unused:chiihou,seat:W
            +4s dealer honba:2                | dealer:off | +4s honba:2
            +4s tenhou                        | dealer:off | +4s tsumo unused:tenhou
            +4s seat:N                        | dealer:off | +4s seat:N
            +4s dealer                        | seat:west  | +4s seat:W
            +4s                               | round:south | +4s round:S
            +4s kuitan:off                    | kuitan:on  | +4s kuitan:on
            +4s rules:wrc kiriage:off         | rules:ema  | +4s rules:ema kiriage:off
            4s                                | win:4s     | +4s
            """)
    void aButtonChangesOneThing(String before, String change, String after) {
        String hand = "/riichi 123m 456p 23999s 33z ";

        assertThat(Player.REFEREE.amend(hand + before, change)).contains(hand + after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"riichi:on", "win:9m", "win:", "rules:house", "seat", ""})
    void aChangeThatCannotApplyIsNotMade(String change) {
        assertThat(Player.REFEREE.amend("/riichi 123m456p23s33z pon:777z +4s", change))
                .isEmpty();
    }

    @Test
    void aRedFiveCanBeChosenAsTheWinningTile() {
        assertThat(player.press("/riichi 123m406p33z234789s riichi", "+5p"))
                .isEqualTo("/riichi 123m 46p 33z 234789s +0p riichi rules:tenhou");
    }

    @Test
    void aHandWithNoYakuOffersWhatWouldWin() {
        String pressed = player.press("/riichi 123m456p23s99s pon:333z +4s", "West seat");

        assertThat(player.readsInFull(pressed)).contains("seat wind");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            234m567p22345s chi:678m     | ''
            123m456p12378955s riichi    | +1m +4p +6p +1s +9s
            123m456p1235789s +5s riichi | ''
            """)
    void onlyWinningTilesThatPayOtherwiseGetAButton(String text, String expected) {
        RenderedReply rendered =
                RenderedReply.withoutPicture(player.outcome("/riichi " + text).reply(), Language.EN);
        List<String> labels = rendered.buttons().stream()
                .flatMap(List::stream)
                .map(RenderedReply.Button::label)
                .filter(label -> label.startsWith("+"))
                .toList();

        assertThat(String.join(" ", labels)).isEqualTo(expected);
    }

    @Test
    void suggestionsCountTilesAndThenOfferWordsThatFit() {
        assertThat(player.suggestions("riichi", "123m456p"))
                .startsWith("123m456p ⟨6 of 14 tiles⟩")
                .contains("123m456p pon:");
        assertThat(player.suggestions("riichi", "123m89"))
                .containsExactly("123m89 ⟨5 of 14 tiles: now the suit⟩", "123m89m", "123m89p", "123m89s");
        assertThat(player.suggestions("riichi", "123m pon:55")).containsExactly("123m pon:55 ⟨3 of 14 tiles⟩");
        assertThat(player.suggestions("riichi", "123m456p23s33z777z"))
                .map(choice -> choice.replaceFirst("\\S+ ", ""))
                .containsExactly(
                        "⟨13 of 14 tiles⟩",
                        "+1s ⟨1 han 40 fu: the discarder pays 1300⟩",
                        "+4s ⟨1 han 40 fu: the discarder pays 1300⟩");
        String open = "123m456p23s33z pon:777z +4s ron";
        assertThat(player.suggestions("riichi", open))
                .contains(open + " dealer ⟨1 han 30 fu: the discarder pays 1500⟩")
                .noneMatch(choice -> choice.contains("tsumo") || choice.contains(" riichi") || choice.contains("ura:"));
        assertThat(player.suggestions("riichi", open + " hou"))
                .anyMatch(choice -> choice.startsWith(open + " houtei ⟨2 han"));
    }
}
