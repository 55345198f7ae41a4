package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.stream.Stream;

/** The entries on what a riichi win is worth. */
final class ScoringTopics {

    private static final String RIICHI_HAND = YakuTopics.PLAIN + " riichi";
    private static final String FIVE_HAN = "234m 234p 678s 55p 34s +2s riichi";

    private ScoringTopics() {}

    static List<Topic> all() {
        return List.of(
                Topic.of("yaku", WORDS, () -> Example.ofWin(RIICHI_HAND)).withFocus(Topic.Focus.COMMON_WORD),
                Topic.of(
                        "yakuhai",
                        WORDS,
                        () -> Example.ofWin("123m 22s 67s +8s pon:777z pon:333z seat:W")
                                .withFigures(Yaku.CHUN.closedHan())),
                Topic.of(
                                "han",
                                WORDS,
                                () -> Example.ofWin(RIICHI_HAND + " dora:1s").withFigures(Limit.MANGAN.han()))
                        .withFocus(Topic.Focus.COMMON_WORD),
                Topic.of("fu", WORDS, ScoringTopics::fu).withFocus(Topic.Focus.COMMON_WORD),
                HanSourceTopics.topic(Bonus.DORA, () -> Example.ofWin(RIICHI_HAND + " dora:8p")),
                HanSourceTopics.topic(Bonus.URA_DORA, () -> Example.ofWin(RIICHI_HAND + " dora:1z ura:1s")),
                HanSourceTopics.topic(
                        Bonus.AKA_DORA,
                        () -> Example.ofWin("123m 067m 999p 22s 67s +8s riichi")
                                .withFacts(List.of(RuleSetTopics.whereItHolds(RuleOption.RED_FIVES)))),
                Topic.of("mangan", WORDS, () -> Example.ofWin(FIVE_HAN).withFacts(limits())),
                Topic.of("yakuman", WORDS, ScoringTopics::yakuman).withFocus(Topic.Focus.COMMON_WORD),
                Topic.of("honba", WORDS, ScoringTopics::honba),
                Topic.of(
                        "sticks",
                        WORDS,
                        () -> Example.ofWin(RIICHI_HAND + " sticks:2").withFigures(Payment.STICK)),
                Topic.of("uma", WORDS, () -> Topic.Page.of(UmaChart.picture()).withFacts(UmaChart.lines())));
    }

    private static Topic.Page fu() {
        Group simple = new Group(Group.Shape.TRIPLET, Tile.of(Suit.CIRCLES, 2), true);
        return Example.ofWin("123m 567m 999p 22s 68s +7s riichi")
                .withFigures(
                        Fu.BASE,
                        Fu.CLOSED_RON,
                        Fu.TSUMO,
                        Fu.forTriplet(simple),
                        Fu.forWait(Wait.KANCHAN),
                        Fu.VALUE_PAIR,
                        Fu.SEVEN_PAIRS);
    }

    private static List<Text> limits() {
        return Stream.of(Limit.values())
                .map(limit -> WORDS.say(
                        "worth.limit",
                        Names.of(Value.of(limit)).orElseThrow(),
                        limit.han(),
                        Rons.pay(Value.of(limit), false),
                        Rons.pay(Value.of(limit), true)))
                .toList();
    }

    private static Topic.Page yakuman() {
        Value value = Value.of(Limit.YAKUMAN);
        return Example.ofWin(YakumanTopics.example(Yakuman.KOKUSHI))
                .withFigures(
                        Rons.pay(value, false),
                        Rons.pay(value, true),
                        Limit.YAKUMAN.han(),
                        RuleSetTopics.having(RuleOption.COUNTED_YAKUMAN),
                        RuleSetTopics.having(RuleOption.ADDED_YAKUMAN));
    }

    private static Topic.Page honba() {
        return Example.ofWin(RIICHI_HAND + " honba:2").withFigures(Payment.forHonba(1, Players.FOUR), Payment.HONBA);
    }
}
