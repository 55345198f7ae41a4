package dev.arbitro.game.mahjong.payment;

import dev.arbitro.core.Ruling;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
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
        public boolean hasRiichi() {
            return awards.stream()
                    .map(Award::hanSource)
                    .anyMatch(yaku -> yaku == Yaku.RIICHI || yaku == Yaku.DOUBLE_RIICHI);
        }
    }

    Appraisal appraisal();
}
