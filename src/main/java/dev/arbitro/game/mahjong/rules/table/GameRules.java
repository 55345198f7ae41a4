package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import java.util.List;

/** The rules of one game: a rule set, with the figures that the house chose. */
public record GameRules(RulePreset preset, Stakes stakes, GameLength length, ChomboPenalty chombo) {
    public boolean has(TableRule rule) {
        return TablePreset.of(preset).has(rule);
    }

    public int players() {
        return stakes.players();
    }

    /** The number of the last scheduled deal, counted from 0. */
    int lastDeal() {
        return length.rounds() * players() - 1;
    }

    /** Whether a game can reach this deal, counted from 0. */
    public boolean hasDeal(int deal) {
        return deal <= lastDeal() + (has(TableRule.PLAYS_TO_TARGET) ? players() : 0);
    }

    /** Whether whoever fed this yakuman's last set answers for it. */
    public boolean hasLiabilityFor(HanSource yakuman) {
        return yakuman == Yakuman.DAISANGEN
                || yakuman == Yakuman.DAISUUSHII
                || (yakuman == Yakuman.SUUKANTSU && has(TableRule.LIABILITY_FOR_FOUR_KANS));
    }

    /** How many yakuman of a hand a liable player would answer for. */
    public int fedYakuman(List<Award> awards) {
        return awards.stream()
                .filter(award -> hasLiabilityFor(award.hanSource()))
                .mapToInt(Award::worth)
                .max()
                .orElse(0);
    }
}
