package dev.arbitro.game.mahjong.chinese.wording;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import java.util.List;
import java.util.stream.Collectors;

/** The wording of {@code /mcr} and {@code /hk}. */
public final class ChineseWords {
    public static final Bundle WORDS = MahjongWords.WORDS.extendedBy(ChineseWords.class);

    /** Each fan's name under its id, and each family's entry for it under {@link #entryOf}. */
    public static final Bundle FAN = Bundle.of(ChineseWords.class, "fan");

    private ChineseWords() {}

    public static String id(Pattern pattern) {
        return Ids.of((Enum<?>) pattern);
    }

    public static Text name(Pattern pattern) {
        return FAN.say(id(pattern));
    }

    public static Text names(List<? extends Pattern> patterns) {
        return Text.and(patterns.stream().map(ChineseWords::name).toList());
    }

    /** The key of a pattern's definition and usual mistake, which is also its topic in the rule book. */
    public static String entryOf(Family family, Pattern pattern) {
        return family.id() + "-" + id(pattern);
    }

    public static Text definition(Family family, Pattern pattern) {
        return FAN.lines(entryOf(family, pattern)).get(0);
    }

    /** "12 points", or "3 faan". */
    public static Text size(House house, int points) {
        return WORDS.say("size." + house.family().id(), points);
    }

    public static Text pays(Payment payment) {
        if (payment.selfDrawn()) {
            return WORDS.say("pays.each", payment.others());
        }
        return WORDS.say(payment.others() == 0 ? "pays.discarder" : "pays.all", payment.discarder(), payment.others());
    }

    public static Text way(boolean selfDrawn) {
        return WORDS.say(selfDrawn ? "way.self-drawn" : "way.discard");
    }

    /** Side by side in notation, as they lie on the table. */
    public static Text groups(List<List<Tile>> groups) {
        return Text.code(groups.stream().map(Notation::spaced).collect(Collectors.joining(" ")));
    }
}
