package dev.arbitro.game.mahjong.riichi;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ButtonsTest {
    private static final Player PLAYER = Player.ENGLISH;
    private static final Map<String, String> OPPOSITES = Map.of(
            "ron",
            "tsumo",
            "tsumo",
            "ron",
            "riichi:on",
            "riichi:off",
            "riichi:off",
            "riichi:on",
            "dealer:on",
            "dealer:off",
            "dealer:off",
            "dealer:on",
            "details:on",
            "details:off",
            "details:off",
            "details:on");
    private static final List<String> WORDS = List.of(
            "riichi",
            "double-riichi",
            "ippatsu",
            "ura:2",
            "haitei",
            "houtei",
            "rinshan",
            "chankan",
            "tenhou",
            "chiihou",
            "renhou",
            "ron",
            "tsumo",
            "seat:W",
            "seat:N",
            "dealer",
            "round:S",
            "rules:wrc",
            "honba:1");

    /** From any state that presses can reach, a toggle and then the opposite button leave the ruling as it was. */
    @Test
    void aTogglePressedTwiceBringsBackTheSameRuling() {
        Dealer dealer = new Dealer(13);
        Random random = new Random(13);
        int pairs = 0;
        for (int deal = 0; deal < Effort.of(15, 150); deal++) {
            Win win = dealer.win();
            String line = "/riichi " + (deal % 3 == 0 ? Queries.of(win).text() : withRandomWords(win, random));
            for (int step = 0; step < 4 && PLAYER.error(line).isEmpty(); step++) {
                List<String> changes = changesOf(line);
                for (String change :
                        changes.stream().filter(OPPOSITES::containsKey).toList()) {
                    String opposite = requireNonNull(OPPOSITES.get(change));
                    String once = press(line, change);
                    assertThat(changesOf(once)).as("%s, then %s", line, change).contains(opposite);
                    assertThat(PLAYER.json(press(once, opposite)))
                            .as("%s, then %s", line, once)
                            .isEqualTo(PLAYER.json(line));
                    assertThat(press(once, change))
                            .as("a second press of a stale button")
                            .isEqualTo(once);
                    pairs++;
                }
                line = press(line, changes.get(random.nextInt(changes.size())));
            }
        }
        assertThat(pairs).isGreaterThan(Effort.of(100, 1000));
    }

    @Test
    void riichiComesBackWithIppatsuAndUra() {
        String off = PLAYER.press("/riichi 234m 456p 34s 88s 678s +5s riichi ippatsu ura:7s", "No riichi");

        assertThat(off).isEqualTo("/riichi 234m 456p 34s 88s 678s +5s unused:ippatsu,ura:7s rules:tenhou");
        assertThat(PLAYER.reads(off)).contains("pays 2000");
        assertThat(PLAYER.reads(PLAYER.press(off, "Riichi"))).contains("pays 12000");
    }

    @Test
    void theSeatOutlastsTheDealerButton() {
        String dealer = PLAYER.press("/riichi 123m456p23s99s pon:333z +4s seat:W", "Dealer");

        assertThat(PLAYER.error(dealer)).isEqualTo("no-yaku");
        assertThat(PLAYER.press(dealer, "Not dealer")).endsWith("+4s seat:W rules:tenhou");
    }

    @Test
    void theFirstButtonsAreThoseThatATableNeeds() {
        assertThat(buttonsOf("/riichi 234m456p34s88s678s +5s").map(RenderedReply.Button::label))
                .containsExactly(
                        "Tsumo", "Riichi", "Dealer", "West seat", "South round", "Dora +1", "Honba +1", "Details");
    }

    @Test
    void aCounterButtonStatesTheCountThatItSets() {
        String line = "/riichi 234m456p34s88s678s +5s dora:7s honba:1";

        assertThat(changesOf(line)).contains("dora:4", "dora:2", "honba:2", "honba:0");
        assertThat(PLAYER.press(line, "Dora +1")).contains("dora:4 honba:1");
    }

    @Test
    void detailsShowTheWorkingAndTheOtherRuleSets() {
        String line = "/riichi 123m406p23s33z999s +4s riichi";
        String details = PLAYER.press(line, "Details");

        assertThat(PLAYER.reads(line)).doesNotContain("EMA", "concealed triplet");
        assertThat(PLAYER.reads(details)).contains("1300 under EMA and WRC", "8 concealed triplet 999s");
        assertThat(PLAYER.reads(PLAYER.press(details, "EMA"))).contains("pays 1300");
    }

    @ParameterizedTest
    @ValueSource(strings = {"unused:pinfu", "unused:seat:X", "unused:unused:riichi", "unused:ura:99"})
    void unusedWordsAreOnlyThoseThatButtonsWrite(String word) {
        assertThat(PLAYER.error("/riichi 234m456p34s88s678s +5s " + word)).isEqualTo("bad-option");
    }

    private static String withRandomWords(Win win, Random random) {
        String text = Notation.of(win.hand()) + " +" + win.tile();
        for (int tries = 0; tries < 6; tries++) {
            String longer = text + " " + WORDS.get(random.nextInt(WORDS.size()));
            text = PLAYER.error("/riichi " + longer).equals("contradiction") ? text : longer;
        }
        return text;
    }

    private static Stream<RenderedReply.Button> buttonsOf(String line) {
        return RenderedReply.withoutPicture(PLAYER.outcome(line).reply(), Language.EN).buttons().stream()
                .flatMap(List::stream);
    }

    private static List<String> changesOf(String line) {
        return buttonsOf(line).map(RenderedReply.Button::change).toList();
    }

    private static String press(String line, String change) {
        return Player.REFEREE
                .amend(PLAYER.outcome(line).reply().commandLine().orElseThrow(), change)
                .orElseThrow();
    }
}
