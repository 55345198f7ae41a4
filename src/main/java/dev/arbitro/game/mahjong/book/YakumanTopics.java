package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import java.util.List;
import java.util.stream.Stream;

/** An entry for each yakuman. */
final class YakumanTopics {

    private YakumanTopics() {}

    static List<Topic> all() {
        return Stream.of(Yakuman.values())
                .map(yakuman -> HanSourceTopics.topic(
                        yakuman, () -> Example.ofWin(example(yakuman)).withFacts(worth(yakuman))))
                .toList();
    }

    private static List<Text> worth(Yakuman yakuman) {
        Value value = Value.of(Limit.YAKUMAN);
        Text single = WORDS.say("worth.yakuman", Rons.pay(value, false), Rons.pay(value, true));
        List<Text> doubling = RuleSetTopics.namesOf(rules -> yakuman.multiple(rules) > 1);
        return doubling.isEmpty() ? List.of(single) : List.of(single, WORDS.say("worth.double", Text.and(doubling)));
    }

    static String example(Yakuman yakuman) {
        return switch (yakuman) {
            case TENHOU -> YakuTopics.PLAIN + " tsumo dealer tenhou";
            case CHIIHOU -> YakuTopics.PLAIN + " tsumo chiihou";
            case KOKUSHI -> "119m 19p 19s 1234z 56z +7z";
            case KOKUSHI_13 -> "19m 19p 19s 1234z 567z +7z";
            case SUUANKOU -> "222m 777p 444s 33z 99s +9s tsumo";
            case SUUANKOU_TANKI -> "222m 777p 444s 999s 3z +3z";
            case DAISANGEN -> "555z 666z 99p 23m +4m pon:777z";
            case SHOUSUUSHII -> "111z 222z 44z 23m +4m pon:333z";
            case DAISUUSHII -> "111z 222z 5p +5p pon:333z pon:444z";
            case TSUUIISOU -> "111z 333z 77z 55z +5z pon:444z";
            case CHINROUTOU -> "111m 999m 99s 11p +1p pon:111s";
            case RYUUIISOU -> "234s 234s 666s 88s 66z +6z";
            case CHUUREN -> "111m 234m 55m 999m 67m +8m";
            case JUNSEI_CHUUREN -> "111m 2345678m +5m 999m";
            case SUUKANTSU -> "3z +3z kan:2222m kan:7777p kan:9999s ankan:4444s";
        };
    }
}
