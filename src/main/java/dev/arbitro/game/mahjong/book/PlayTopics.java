package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.HandPayments;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.List;
import java.util.stream.Stream;

/** The entries on how a riichi hand is played. */
final class PlayTopics {

    private static final String READY = "123m 567m 345p 99p 23s";
    private static final String WAITS = "14s";
    private static final String DISCARDS = "4z9m1s7p";

    private PlayTopics() {}

    static List<Topic> all() {
        Topic tiles = Topic.of(
                "tiles", WORDS, () -> Topic.Page.of(TileChart.picture()).withExample("/hand 123m 406p 789s 1234567z"));
        return Stream.concat(Stream.of(common(tiles)), ofRiichi().stream().map(PlayTopics::sayingWhose))
                .toList();
    }

    /** Every mahjong has calls, kans and a dealer, so the reader must be told whose rule this is. */
    private static Topic sayingWhose(Topic topic) {
        Topic marked = Topic.of(topic.id(), WORDS, (input, request) -> {
            Topic.Page page = topic.page().apply(input, request);
            return page.withFacts(Stream.concat(page.facts().stream(), Stream.of(WORDS.say("riichi-only")))
                    .toList());
        });
        return marked.withFocus(topic.focus());
    }

    private static List<Topic> ofRiichi() {
        return List.of(
                common(win("ron", "123m 567m 345p 99p 67s +8s ron")),
                common(win("tsumo", YakuTopics.PLAIN + " tsumo")),
                common(win("calls", "22s 67s +8s chi:234m pon:777z kan:9999p")),
                common(win("kan", "123m 22s 67s +8s kan:7777z ankan:9999p")),
                common(win("dealer", YakuTopics.PLAIN + " riichi dealer")),
                Topic.of(
                        "tenpai",
                        WORDS,
                        () -> waiting(READY, Example.panel("waits", WAITS))
                                .withFigures(HandPayments.notenTotal(Players.FOUR.count()))),
                Topic.of(
                        "shanten", WORDS, () -> waiting("123m 567m 99p 34p 23s 7z", Example.panel("useful", "25p14s"))),
                Topic.of(
                        "furiten",
                        WORDS,
                        () -> waiting(
                                        READY,
                                        Example.panel("waits", WAITS),
                                        ShantenWording.furitenPanel(Example.tiles(DISCARDS), Example.tiles(WAITS)))
                                .withExample("/waits " + READY + " discards:" + DISCARDS)),
                Topic.of(
                        "double-ron",
                        WORDS,
                        () -> waiting(READY, Example.panel("waits", WAITS))
                                .withFigures(RuleSetTopics.having(TableRule.MULTIPLE_RON))),
                Topic.of("chombo", WORDS, PlayTopics::chombo),
                Topic.of(
                        "liability",
                        WORDS,
                        () -> Example.ofWin("99p 23m +4m pon:555z pon:666z pon:777z tsumo")
                                .withFigures(RuleSetTopics.having(TableRule.LIABILITY_FOR_FOUR_KANS))),
                Topic.of(
                        "nagashi",
                        WORDS,
                        () -> Topic.Page.of(tilesOnly("discards", "4z9m1s7z1p3z9s5z1m2z9p6z4z1s3z9m7z"))
                                .withFigures(RuleSetTopics.having(TableRule.NAGASHI))));
    }

    private static Topic.Page chombo() {
        Value mangan = Value.of(Limit.MANGAN);
        return Topic.Page.of(
                        new Example(READY).picture(Example.panel("waits", WAITS), Example.panel("false-ron", "5s")))
                .withFigures(Rons.pay(mangan, false), Rons.pay(mangan, true));
    }

    private static Picture tilesOnly(String heading, String tiles) {
        return new Picture(
                WORDS.say("picture.tiles", tiles),
                new TilePicture(WORDS.say("panel." + heading), List.of(TileGroup.of(Example.tiles(tiles))), List.of()));
    }

    private static Topic.Page waiting(String hand, TilePicture.Panel... panels) {
        return Topic.Page.of(new Example(hand).picture(panels)).withExample("/waits " + hand);
    }

    private static Topic win(String id, String example) {
        return Topic.of(id, WORDS, () -> Example.ofWin(example));
    }

    private static Topic common(Topic topic) {
        return topic.withFocus(Topic.Focus.COMMON_WORD);
    }
}
