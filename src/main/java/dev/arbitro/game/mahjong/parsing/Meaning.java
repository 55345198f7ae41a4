package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;

/** What a word of a mahjong command means. The words themselves are in {@code words_*.txt}. */
public sealed interface Meaning permits Keyword, Meaning.PresetName, Meaning.LimitName, Meaning.YakuName {
    record PresetName(RulePreset preset) implements Meaning {}

    /** Only a yakuman has a multiple above 1. */
    record LimitName(Limit limit, int multiple) implements Meaning {}

    record YakuName(HanSource yaku) implements Meaning {}

    static Meaning parse(String name) {
        String[] parts = name.split(":", -1);
        return switch (parts[0]) {
            case "preset" -> new PresetName(Ids.find(RulePreset.class, parts[1]).orElseThrow());
            case "limit" ->
                new LimitName(
                        Ids.find(Limit.class, parts[1]).orElseThrow(),
                        parts.length > 2 ? Integer.parseInt(parts[2]) : 1);
            case "yaku" -> new YakuName(HanSources.named(parts[1]).orElseThrow());
            default -> Ids.find(Keyword.class, name).orElseThrow();
        };
    }
}
