package dev.arbitro.game.mahjong.query;

import dev.arbitro.core.Settings;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;

/**
 * What a table that keeps score knows about a win. A text may repeat it, but not contradict it.
 *
 * @param inRiichi whether to count a riichi that the text may leave out
 */
public record AtTable(
        Wind seat,
        Wind round,
        int honba,
        int sticks,
        RulePreset preset,
        Settings houseSwitches,
        Players players,
        boolean isTsumo,
        boolean inRiichi) {}
