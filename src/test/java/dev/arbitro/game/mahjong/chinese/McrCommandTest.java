package dev.arbitro.game.mahjong.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class McrCommandTest {
    private static final String STRAIGHT = "/mcr 123m456p78s55z pon:777m +9s";

    private final Player player = Player.ENGLISH;

    static String list(JsonNode object) {
        StringJoiner text = new StringJoiner(" ");
        object.fieldNames().forEachRemaining(name -> text.add(name + "=" + object.get(name)));
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123789m12378p11s +9p | outside-hand=4 concealed-hand=2 all-chows=2 mixed-double-chow=1 two-terminal-chows=2
            123m12p789s11z chi:123p +3p tsumo | outside-hand=4 pure-double-chow=1 mixed-double-chow=1 edge-wait=1 self-drawn=1
            123456789m23p55s +4p | pure-straight=16 concealed-hand=2 all-chows=2
            147m258p369s23m55p +4m | knitted-straight=12 concealed-hand=2 all-chows=2
            1111m2233p4455s7z +7z | seven-pairs=24 tile-hog=2
            1112345678999m +5m | nine-gates=88 two-concealed-pungs=2
            234m67p11z chi:123s pon:888m +5p | chicken-hand=8
            123m456p78s55z pon:777m +9s flowers:3 | mixed-straight=8 flower-tiles=3
            13m55z pon:222m chi:456p chi:789s +2m | mixed-straight=8 last-tile=4 tile-hog=2 closed-wait=1
            33m456p88s kan:2222p ankan:7777s +8s | two-melded-kongs=4 concealed-kong=2 all-simples=2
            """)
    void scoresTheFanOfTheBestArrangement(String hand, String fan) {
        assertThat(list(player.json("/mcr " + hand).get("fan"))).isEqualTo(fan);
    }

    @Test
    void everyonePaysEightAndThePointsComeOnTop() {
        assertThat(list(player.json(STRAIGHT + " flowers:2").get("payments"))).isEqualTo("discarder=18 others=8");
        assertThat(list(player.json(STRAIGHT + " tsumo dealer").get("payments")))
                .isEqualTo("each=17");
        assertThat(player.json(STRAIGHT + " tsumo").get("total").asInt()).isEqualTo(51);
    }

    @Test
    void aHandUnderTheMinimumShowsWhatItHasAndHowShortItIs() {
        String line = "/mcr 123m456p12s55z pon:777m +3s flowers:7";

        assertThat(player.error(line)).isEqualTo("below-minimum");
        assertThat(player.reads(line))
                .contains("2 points without the flowers, 6 short of 8", "Mixed double chow 123m 123s")
                .doesNotContain("/riichi", "example");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7s111222333444z +7s | all pungs | it is part of big four winds
            123789m12378p11s +9p | mixed double chow x2 | 789m and 789p are already joined
            123456789m23p55s +4p | short straight | it is part of pure straight
            123m123p12p789s11z +3p | mixed double chow x2 | would use a set twice
            111m222p33s55s chi:789s +3s | three concealed pungs | a discard completed 333s
            123m456p789s1234s +1s | single wait | 4s would also have completed the hand
            123m456p78s55z pon:777m +9s | all chows | the hand has 3 chows
            123m456p78s55z pon:777m +9s | concealed hand | the hand has 1 melded set, 777m
            123m456p78s55z pon:777m +9s | all simples | the hand has 1m 9s 5z
            123m456p78s55z pon:777m +9s | outside hand | 456p and 777m have no such tile
            1144m99p23399s66z +2s | single wait | the hand is seven pairs
            111222333m78p55s +9p tsumo | pure triple chow | only when arranged another way
            123m456p78s55z pon:777m +9s | why isn't it a chicken hand? | it does not go with mixed straight
            """)
    void saysWhyAClaimedFanDoesNotCount(String hand, String claim, String reason) {
        assertThat(player.reads("/mcr " + hand + " " + claim)).contains(reason);
        assertThat(player.json("/mcr " + hand + " " + claim).get("missed")).hasSize(1);
    }

    @Test
    void saysWhyAFanThatIsThereDoesNotCount() {
        assertThat(player.reads("/mcr 123789m12378p11s +9p"))
                .contains(
                        "mixed double chow of 789m and 789p, which are already joined",
                        "no honors is part of all chows");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1144m99p23399s66z +2s tsumo | 28 | 25 | it adds only self-drawn
            34m456s11z ankan:2222p ankan:7777s +5m | 10 | 8 | two concealed kongs are 6
            33m456p88s kan:2222p ankan:7777s +8s | 8 | 7 | a melded and a concealed kong are 5
            234s88s66z pon:666s chi:234s +6z | 97 | 91 | all green does not add half flush
            1s pon:111m pon:111p pon:999m pon:999p +1s | 74 | 70 | all terminals does not add double pung
            1112345678999m +5m | 90 | 91 | nine gates adds a terminal pung
            34m11z kan:2222p kan:7777s ankan:8888m +5m | 34 | 32 | three or four kongs add nothing
            2345s456p789m pon:222s +5s | 4 | 3 | a second wait spoils the wait fan
            """)
    void saysWhenTheChineseReadingDiffers(String hand, int green, int chinese, String why) {
        assertThat(player.json("/mcr " + hand).get("points").asInt()).isEqualTo(green);
        assertThat(player.json("/mcr " + hand + " rules:chinese").get("points").asInt())
                .isEqualTo(chinese);
        assertThat(player.reads("/mcr " + hand)).contains("The Chinese reading gives " + chinese, why);
        assertThat(player.reads(player.press("/mcr " + hand, "Chinese reading")))
                .contains("The Green Book gives " + green);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ron tsumo",
                "haitei ron",
                "haitei houtei",
                "houtei tsumo",
                "houtei chankan",
                "rinshan",
                "chankan tsumo",
                "dealer seat:W",
                "concealed"
            })
    void refusesWhatCannotBeTrue(String words) {
        assertThat(player.error(STRAIGHT + " " + words)).isEqualTo("contradiction");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chankan", "last-tile"})
    void refusesACopyThatCannotBeInTheHand(String word) {
        assertThat(player.error("/mcr 123m456p789s5z pon:777m +5z " + word)).isEqualTo("contradiction");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m 456p 78s 55z, melded pung 777m, won on 9s from the wall, two flowers | tsumo flowers:2
            123m456p78s55z pon:777m +9s a flower and two seasons, I'm west, south round | seat:W round:S flowers:3
            123m456p78s55z pon:777m +9s robbed the kong 🀢 | chankan flowers:1
            123m456p78s55z pon:777m +9s last tile | last-tile
            123m456p78s55z pon:777m +9s last tile of the wall | haitei
            123m456p78s55z pon:777m +9s round east 2 flowers | round:E flowers:2
            123m 456p 78s 55z pung di 7m, chiudo con 9s su scarto, un fiore | ron flowers:1
            """)
    void readsAHandAsPlayersSayIt(String said, String words) {
        assertThat(player.json("/mcr " + said)).isEqualTo(player.json(STRAIGHT + " " + words));
    }

    @ParameterizedTest
    @ValueSource(strings = {"flowers:9", "dora:2", "limit:8", "tenhou", "rules:tenhou", "twice", "jokers", "hk"})
    void refusesAWordThatItHasNoUseFor(String word) {
        assertThat(player.error(STRAIGHT + " " + word)).isEqualTo("bad-option");
    }

    @Test
    void saysWhatItAssumedAndOffersTheOthers() {
        String line = "/mcr 2345567p333z pung 777z +5p";

        assertThat(player.reads(line))
                .contains("If won in the South seat and in the East round", "11 points in the West seat", "is melded");
        assertThat(player.json(player.press(line, "West seat")).get("points").asInt())
                .isEqualTo(11);
        assertThat(player.json(player.press(STRAIGHT + " ron", "Self-drawn")))
                .isEqualTo(player.json(STRAIGHT + " tsumo"));
        assertThat(player.json(player.press(STRAIGHT, "Flower +1"))
                        .get("points")
                        .asInt())
                .isEqualTo(9);
    }

    @Test
    void thirteenTilesGiveTheWaitsAndWhatEachIsWorth() {
        String line = "/mcr 123m456p78s55z pon:777m";

        assertThat(player.json(line).get("values"))
                .hasToString("{\"6s\":{\"ron\":32,\"tsumo\":0},\"9s\":{\"ron\":32,\"tsumo\":51}}");
        assertThat(player.reads("/mcr 123m456p78s55z777m")).contains("only 9s can reach 8 points");
        assertThat(player.json(player.press(line, "+9s"))).isEqualTo(player.json(STRAIGHT));
        assertThat(list(player.json("/waits mcr 147m258p36s12345z").get("useful")))
                .isEqualTo("9s=4 6z=4 7z=4");
        assertThat(list(player.json("/waits mcr 147m258p36s55z pon:777m").get("useful")))
                .isEqualTo("9s=4");
        assertThat(player.json("/waits mcr 1479m258p3s12345z").get("shanten").asInt())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 | 12 | 36
            12 points self-drawn | 12 | 60
            10 + 2 flowers | 12 | 36
            10 including 2 flowers | 10 | 34
            all pungs, half flush, self-drawn | 13 | 63
            mixed shifted chows 6, all chows 2, no honors, 2 flowers | 10 | 34
            seven pairs tsumo | 28 | 108
            half flush, red dragon pung, seat wind east | 10 | 34
            half flush dragon pung dragon pung | 12 | 36
            pure straight, 2 tile hogs | 20 | 44
            tutti pung e mezzo colore, 3 fiori | 15 | 39
            """)
    void addsUpAWinThatIsAnnounced(String value, int points, int total) {
        JsonNode json = player.json("/points mcr " + value);

        assertThat(List.of(json.path("points").asInt(), json.path("total").asInt()))
                .containsExactly(points, total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7 | below-minimum
            9 including 2 flowers | below-minimum
            10 flowers:2 | ambiguous
            all pungs all chows | contradiction
            half flush full flush | contradiction
            melded hand tsumo | contradiction
            quadruple chow pure double chow | contradiction
            mixed straight, all chows, 12 points | contradiction
            """)
    void refusesAnAnnouncementThatCannotStand(String value, String error) {
        assertThat(player.error("/points mcr " + value)).isEqualTo(error);
    }
}
