package dev.arbitro.game.mahjong.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Settings;
import dev.arbitro.core.book.TopicRuling;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Flowers;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.RandomWins;
import dev.arbitro.game.mahjong.rules.chinese.Situation;
import dev.arbitro.game.mahjong.rules.chinese.Win;
import dev.arbitro.game.mahjong.rules.hk.Faan;
import dev.arbitro.game.mahjong.rules.mcr.Fan;
import dev.arbitro.testing.AnyText;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for both families alike, and how a line finds its family. */
class FamiliesTest {
    private static final String HAND = "123m456p78s55z777m +9s";

    private final Player player = Player.ENGLISH;
    private final Player mcrClub = player.withSetting("mahjong", "mcr");

    static Stream<Arguments> fan() {
        return Stream.concat(
                Fan.ALL.stream().map(fan -> Arguments.of(Family.MCR, fan)),
                Faan.ALL.stream().map(faan -> Arguments.of(Family.HK, faan)));
    }

    @ParameterizedTest
    @MethodSource("fan")
    void aFansEntryHasAnExampleThatScoresItForWhatTheEntrySays(Family family, Pattern pattern) {
        String id = ChineseWords.id(pattern);
        String question = "/rules " + family.id() + " " + id;
        TopicRuling entry = (TopicRuling) player.outcome(question);
        var win = player.json(entry.page().example().orElseThrow());
        int worth = House.of(family, Settings.NONE).rules().worth(pattern);

        assertThat(entry.topic().id()).isEqualTo(family.id() + "-" + id);
        assertThat(win.get("ok").asBoolean()).isTrue();
        assertThat(win.path(family == Family.MCR ? "fan" : "patterns").path(id).asInt())
                .isPositive()
                .matches(points -> points % worth == 0);
        assertThat(entry.page().facts().get(0).plain(Language.EN)).contains(" " + worth + " ");
    }

    @ParameterizedTest
    @MethodSource("fan")
    void aFansNameInEitherLanguageIsReadAsItsId(Family family, Pattern pattern) {
        String line = "/" + family.id() + " " + HAND + " ";
        for (Language language : Language.values()) {
            var byName = player.json(line + ChineseWords.name(pattern).plain(language));
            var byId = player.json(line + ChineseWords.id(pattern));
            for (String field : List.of("error", "missed", "fan", "patterns")) {
                assertThat(byName.path(field)).isEqualTo(byId.path(field));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MCR", "HK"})
    void whatIsPrintedReadsBackAndEveryReasonHasWords(Family family) {
        House house = House.of(family, Settings.NONE)
                .with(
                        family == Family.HK ? Switch.SEVEN_PAIRS : Switch.READING,
                        family == Family.HK ? "on" : "green-book");
        RandomWins random = new RandomWins(3);
        List<? extends Pattern> claimable = house.rules().patterns().stream()
                .filter(fan -> fan.circumstance().isEmpty()
                        && fan != Fan.FLOWER_TILES
                        && !(fan instanceof Faan faan && faan.isAboutFlowers()))
                .toList();
        List<Win> wins = random.stream()
                .filter(win -> win.situation().circumstances().stream().noneMatch(way -> isForeign(way, family)))
                .filter(win -> house.rules().score(win).isPresent())
                .limit(Effort.of(30, 150))
                .toList();
        for (Win win : wins) {
            Situation situation = win.situation();
            Flowers flowers =
                    family == Family.MCR ? Flowers.counted(situation.flowers().count()) : situation.flowers();
            Map<Pattern, Integer> claims = new LinkedHashMap<>();
            random.shuffled(claimable).subList(0, 6).forEach(fan -> claims.put(fan, 1));
            Said said = new Said(
                    house,
                    situation.circumstances(),
                    Optional.of(situation.seat()),
                    Optional.of(situation.round()),
                    flowers,
                    claims);
            Asked.Won won = new Asked.Won(
                    new WinningHand(win.hand().sorted(), win.tile(), false), new TypedSets(List.of()), said, false);

            assertThat(player.json(won.line())
                            .path(family == Family.MCR ? "points" : "faan")
                            .asInt(-1))
                    .as(won.line())
                    .isEqualTo(won.score().orElseThrow().tally().points());
            assertThat(player.reads(won.line())).contains("Not ");
            assertThat(Player.ITALIAN.reads(won.line())).contains("Niente ");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/pick hk 123m 456p 789s 234s 55p +4s",
                "/pick mcr 123m 456p 789s 234s 55p +4s",
                "/mcr 19m19p19s1234567z",
                "/mcr 123345m456p55s222z",
                "/mcr 111222333444z77z all-pungs all-green nine-gates all-fives pure-straight edge-wait tile-hog all-types outside-hand",
                "/hk 1112345678999m",
                "/hk 111z222z333m456p77s flowers:12 seasons:34"
            })
    void theLongestRepliesFitBothPlatforms(String line) {
        for (Language language : Language.values()) {
            AnyText.isRuledOnOrRefusedWithinEveryLimit(line, language);
        }
    }

    private static boolean isForeign(Circumstance way, Family family) {
        return family == Family.HK
                ? way == Circumstance.LAST_COPY
                : way == Circumstance.FIRST_DRAW || way == Circumstance.FIRST_DISCARD;
    }

    @ParameterizedTest
    @ValueSource(strings = {"/riichi mcr ", "chinese official ", "/points mcr "})
    void aLineThatNamesAFamilyIsThatFamilys(String start) {
        assertThat(player.json(start + HAND)).isEqualTo(player.json("/mcr " + HAND));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m456p78s55z777m +9s | /mcr 123m456p78s55z777m +9s
            123m456p78s55z777m | /mcr 123m456p78s55z777m
            /waits 123m456p78s55z777m | /mcr 123m456p78s55z777m
            /points 12 | /mcr 12
            /points 5 | /mcr 5
            /points hk 5 | /hk 5
            /points 3 han 30 fu | /points 3 30
            123m456p78s55z777m +9s riichi dora 2 | /riichi 123m456p78s55z777m +9s riichi dora 2
            /rules half flush | /rules mcr half flush
            /rules furiten | /rules furiten
            """)
    void aChatsKindOfMahjongHoldsWhereTheLineAllowsIt(String inClub, String anywhere) {
        assertThat(mcrClub.json(inClub)).isEqualTo(player.json(anywhere));
    }

    @ParameterizedTest
    @CsvSource({
        "half flush, honitsu",
        "hong kong, hk",
        "mcr, mcr",
        "mixed shifted chows, mcr-mixed-shifted-chows",
        "hong kong half flush, hk-half-flush",
        "green book, mcr-readings"
    })
    void theRuleBookMeansRiichiUnlessToldOtherwise(String question, String topic) {
        assertThat(player.json("/rules " + question).get("topic").asText()).isEqualTo(topic);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mcr 123m 456p 789s 777m called 55z +9s tsumo wall +flower +flower seat:W | /mcr 123m456p78s55z pon:777m +9s haitei flowers:2
            hk 123m 456p 789s 234s 55p +4s flowers:0 seasons:3 flowers:1 seat:W | /hk 123m456p789s23s55p +4s seat:W flowers:1 seasons:3
            """)
    void theKeypadEntersAWin(String taps, String typed) {
        assertThat(player.json("/pick " + taps + " done")).isEqualTo(player.json(typed));
    }
}
