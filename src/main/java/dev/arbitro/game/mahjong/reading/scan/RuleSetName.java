package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;

/** A rule set by any of its names. */
public record RuleSetName(RulePreset preset) implements Meaning {}
