package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;

/** What a hand scores, in one line and in JSON. */
public final class Awards {
    private Awards() {}

    /** As a win is called out: "riichi", "honitsu (3)", "dora 2". */
    public static List<Text> say(List<Award> awards) {
        return awards.stream().map(Awards::say).toList();
    }

    private static Text say(Award award) {
        Text name = Names.inSentence(award.hanSource());
        if (award.hanSource() instanceof Bonus) {
            return WORDS.say("award.bonus", name, award.worth());
        }
        if (award.worth() == 1) {
            return name;
        }
        return WORDS.say(award.hanSource() instanceof Yakuman ? "award.double" : "award.han", name, award.worth());
    }

    /** Writes a field for each, inside the object {@code yaku}. */
    public static void write(Json json, List<Award> awards) {
        for (Award award : awards) {
            json.field(Names.id(award.hanSource()), award.worth());
        }
    }
}
