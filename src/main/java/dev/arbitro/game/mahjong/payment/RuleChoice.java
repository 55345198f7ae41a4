package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.Optional;

/** The rule set in force, and who chose it. */
public record RuleChoice(RulePreset set, Source source) {
    private static final RulePreset DEFAULT_PRESET = RulePreset.TENHOU;

    public static final Setting<RulePreset> SETTING =
            Setting.of("rules", WORDS, RulePreset.class, Ids.of(DEFAULT_PRESET), TableOptions::presetNamed);

    public enum Source {
        TEXT,
        CHAT,
        DEFAULT
    }

    /** A chat whose rule set has no game for three plays that under the default. */
    public static RuleChoice of(TableOptions table, Request request) {
        if (table.ruleSet().isPresent()) {
            return new RuleChoice(table.ruleSet().get(), Source.TEXT);
        }
        return request.settings()
                .find(SETTING)
                .filter(set -> set.allows(table.players()))
                .map(set -> new RuleChoice(set, Source.CHAT))
                .orElse(new RuleChoice(DEFAULT_PRESET, Source.DEFAULT));
    }

    /** How a reply states the choice, unless the player has just made it. */
    public Optional<Text> assumption() {
        return source == Source.TEXT
                ? Optional.empty()
                : Optional.of(WORDS.say("assumed.rules." + Ids.of(source), Names.of(set)));
    }
}
