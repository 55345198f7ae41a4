package dev.arbitro.game.mahjong.book;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.book.TopicRuling;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.rules.singlesuit.Condition;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The book says what the referee rules. */
class MahjongBookTest {

    private final Player player = Player.ENGLISH;

    private JsonNode exampleOf(String topic) {
        return player.json(lineOf(topic));
    }

    private String lineOf(String topic) {
        return ((TopicRuling) player.outcome("/rules " + topic))
                .page()
                .example()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(Yaku.class)
    void aYakusExampleScoresItForTheHanThatTheEntryGives(Yaku yaku) {
        String id = Names.id(yaku);
        int han = exampleOf(id).path("yaku").path(id).asInt();

        assertThat(han).isPositive();
        assertThat(player.reads("/rules " + id)).contains("Worth " + han + " han");
    }

    @ParameterizedTest
    @EnumSource(Yakuman.class)
    void aYakumansExampleScoresItAlone(Yakuman yakuman) {
        String id = Names.id(yakuman);
        int inMajsoul =
                player.json(lineOf(id) + " rules:majsoul").path("yakuman").asInt();

        assertThat(exampleOf(id).path("yaku").fieldNames()).toIterable().containsExactly(id);
        assertThat(player.reads("/rules " + id).contains("it pays double")).isEqualTo(inMajsoul == 2);
    }

    @ParameterizedTest
    @CsvSource({"dora, 3", "ura-dora, 2", "aka-dora, 1"})
    void aBonusExampleHasIt(String id, int han) {
        assertThat(exampleOf(id).path("yaku").path(id).asInt()).isEqualTo(han);
    }

    @ParameterizedTest
    @CsvSource({"ryanmen, 3s 6s", "kanchan, 5s", "penchan, 3s", "shanpon, 2p 7s", "tanki, 8s", "tenpai, 1s 4s"})
    void aWaitsExampleWaitsOnTheTilesDrawn(String id, String tiles) {
        assertThat(exampleOf(id).path("useful").fieldNames()).toIterable().containsExactly(tiles.split(" ", -1));
    }

    @ParameterizedTest
    @EnumSource(Condition.class)
    void aConditionsExampleMeetsIt(Condition condition) {
        String topic = "single-suit " + Ids.of(condition);

        assertThat(exampleOf(topic).path("conditions").toString()).contains('"' + Ids.of(condition) + '"');
        assertThat(player.reads("/rules " + topic)).contains("Worth " + condition.points() + " point");
    }

    @Test
    void theTermsExamplesShowWhatTheyName() {
        assertThat(exampleOf("mangan").path("han").asInt()).isEqualTo(5);
        assertThat(exampleOf("kiriage").path("han").asInt()).isEqualTo(4);
        assertThat(exampleOf("kiriage").path("total").asInt()).isEqualTo(8000);
        assertThat(exampleOf("shanten").path("useful").fieldNames())
                .toIterable()
                .containsExactly("2p", "5p", "1s", "4s");
        assertThat(player.error(lineOf("kuitan") + " kuitan:off")).isEqualTo("no-yaku");
    }

    @Test
    void figuresComeFromTheRules() {
        assertThat(player.reads("/rules mangan")).contains("Haneman from 6 han: 12000, dealer 18000");
        assertThat(player.reads("/rules honba")).contains("adds 300", "100 from each");
        assertThat(player.reads("/rules kiriage")).contains("EMA, WRC and M.League");
        assertThat(player.reads("/rules ema")).containsSubsequence("With:", "renhou", "Without:", "red fives");
        assertThat(player.reads("/rules uma")).contains("return 30000; uma +20/+10/-10/-20; oka 20");
    }
}
