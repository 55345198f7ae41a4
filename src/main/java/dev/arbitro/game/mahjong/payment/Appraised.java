package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;

/** A ruling that says what a hand is worth, so that {@code /table} can record it. */
public interface Appraised extends Ruling {
    /**
     * What was ruled.
     *
     * @param han 0 for a hand that is known only by its limit or its payment
     * @param awards none where neither the tiles nor the yaku are known
     */
    record Appraisal(Value value, int han, int fu, boolean isTsumo, List<Award> awards) {
        /** For a hand whose yaku are known: its limit, and its han and fu unless it is a yakuman by name. */
        public Text size() {
            return han == 0 ? Names.of(value).orElseThrow() : Names.size(value, han, fu);
        }

        /** As a win is called out: "riichi", "honitsu (3)", "dora 2". */
        public List<Text> calledOut() {
            return awards.stream().map(Appraisal::calledOut).toList();
        }

        private static Text calledOut(Award award) {
            Text name = Names.inSentence(award.hanSource());
            if (award.hanSource() instanceof Bonus) {
                return WORDS.say("award.bonus", name, award.worth());
            }
            String key = award.hanSource() instanceof Yakuman ? "award.double" : "award.han";
            return award.worth() == 1 ? name : WORDS.say(key, name, award.worth());
        }

        /** Writes the size and the yaku, with the han of any triplets that were counted but not named. */
        public void write(Json json, int yakuhai) {
            if (han > 0) {
                json.field("han", han).field("fu", fu);
            }
            json.field("yakuman", han == 0 ? value.yakuman() : 0).object("yaku", () -> {
                awards.forEach(award -> json.field(Names.id(award.hanSource()), award.worth()));
                if (yakuhai > 0) {
                    json.field("yakuhai", yakuhai);
                }
            });
        }

        public boolean hasRiichi() {
            return awards.stream()
                    .map(Award::hanSource)
                    .anyMatch(yaku -> yaku == Yaku.RIICHI || yaku == Yaku.DOUBLE_RIICHI);
        }
    }

    Appraisal appraisal();
}
