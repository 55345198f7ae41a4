package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import java.util.List;
import java.util.stream.Stream;

/** An entry for each yaku that is counted in han. */
final class YakuTopics {

    /** A closed hand with no yaku of its own. */
    static final String PLAIN = "123m 567m 999p 22s 67s +8s";

    private YakuTopics() {}

    static List<Topic> all() {
        return Stream.of(Yaku.values()).map(YakuTopics::topic).toList();
    }

    private static Topic topic(Yaku yaku) {
        Topic topic =
                HanSourceTopics.topic(yaku, () -> Example.ofWin(example(yaku)).withFacts(worth(yaku)));
        return yaku == Yaku.RIICHI ? topic.withFocus(Topic.Focus.GAME) : topic;
    }

    private static List<Text> worth(Yaku yaku) {
        int closed = yaku.han(true);
        int open = yaku.han(false);
        String key = open == 0 ? "worth.closed" : open == closed ? "worth.same" : "worth.less";
        Text han = WORDS.say(key, closed, open);
        return switch (yaku) {
            case RENHOU -> List.of(han, RuleSetTopics.whereItHolds(RuleOption.RENHOU));
            case CHIITOITSU -> List.of(han, WORDS.say("worth.fixed-fu", Fu.SEVEN_PAIRS));
            default -> List.of(han);
        };
    }

    private static String example(Yaku yaku) {
        return switch (yaku) {
            case RIICHI -> PLAIN + " riichi";
            case DOUBLE_RIICHI -> PLAIN + " double-riichi";
            case IPPATSU -> PLAIN + " riichi ippatsu";
            case MENZEN_TSUMO -> PLAIN + " tsumo";
            case HAITEI -> "567m 999p 22s 67s +8s chi:123m haitei";
            case HOUTEI -> "567m 999p 22s 67s +8s chi:123m houtei";
            case RINSHAN -> "123m 567m 22s 67s +8s kan:9999p rinshan";
            case CHANKAN -> PLAIN + " chankan";
            case PINFU -> "123m 567m 345p 99p 67s +8s";
            case TANYAO -> "234m 666m 345p 88p 56s +7s";
            case IIPEIKOU -> "345m 345m 999p 22s 67s +8s";
            case HAKU -> "123m 567p 22s 67s +8s pon:555z";
            case HATSU -> "123m 567p 22s 67s +8s pon:666z";
            case CHUN -> "123m 567p 22s 67s +8s pon:777z";
            case SEAT_WIND -> "123m 567p 22s 67s +8s pon:333z seat:W";
            case ROUND_WIND -> "123m 567p 22s 67s +8s pon:111z round:E";
            case CHIITOITSU -> "11m 44m 22p 77p 55s 33z 7z +7z";
            case TOITOI -> "222m 55s 99s +9s pon:777p pon:444s";
            case SANANKOU -> "222m 777p 444s 99s 56m +7m";
            case SANKANTSU -> "99s 56m +7m kan:2222m kan:7777p ankan:4444s";
            case SANSHOKU_DOUJUN -> "345m 345p 34s +5s 999m 11s";
            case SANSHOKU_DOUKOU -> "333m 333p 99m 67s +8s pon:333s";
            case ITTSU -> "123p 456p 78p +9p 222s 55m";
            case CHANTA -> "123m 789p 999s 33z 23s +1s";
            case HONROUTOU -> "111m 33z 99s +9s pon:999p pon:444z";
            case SHOUSANGEN -> "555z 77z 234m 67p +8p pon:666z";
            case JUNCHAN -> "123m 789p 999s 11p 23s +1s";
            case HONITSU -> "123s 345s 78s +9s 333z 44z";
            case RYANPEIKOU -> "234m 234m 678p 68p +7p 99s";
            case CHINITSU -> "123p 345p 666p 99p 67p +8p";
            case RENHOU -> PLAIN + " renhou rules:ema";
        };
    }
}
