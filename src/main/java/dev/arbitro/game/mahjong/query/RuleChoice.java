package dev.arbitro.game.mahjong.query;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RuleSetName;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule set in force, and who chose it. */
public record RuleChoice(RulePreset set, Source source) {
    private static final RulePreset DEFAULT_PRESET = RulePreset.TENHOU;

    public static final Setting<RulePreset> SETTING =
            Setting.of("rules", WORDS, RulePreset.class, Ids.of(DEFAULT_PRESET), RuleChoice::presetNamed);

    public enum Source {
        TEXT,
        CHAT,
        DEFAULT
    }

    /** A chat whose rule set has no game for three plays that under the default. */
    public static RuleChoice of(Optional<RulePreset> typed, Settings settings, Players players) {
        if (typed.isPresent()) {
            return new RuleChoice(typed.get(), Source.TEXT);
        }
        return settings.find(SETTING)
                .filter(set -> set.allows(players))
                .map(set -> new RuleChoice(set, Source.CHAT))
                .orElse(new RuleChoice(DEFAULT_PRESET, Source.DEFAULT));
    }

    /** The rule set with this id, or with another name such as {@code Mahjong Soul}. */
    public static Optional<RulePreset> presetNamed(String name) {
        return Ids.find(RulePreset.class, name)
                .or(() -> RiichiScanner.VOCABULARY.meaningsOf(name).stream()
                        .flatMap(meaning ->
                                meaning instanceof RuleSetName named ? Stream.of(named.preset()) : Stream.empty())
                        .findAny());
    }

    public boolean isTyped() {
        return source == Source.TEXT;
    }

    /** How a reply states the choice, unless the player has just made it. */
    public Optional<Text> assumption() {
        return isTyped() ? Optional.empty() : Optional.of(WORDS.say("assumed.rules." + Ids.of(source), Names.of(set)));
    }
}
