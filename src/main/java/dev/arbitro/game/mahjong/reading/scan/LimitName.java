package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.game.mahjong.rules.riichi.Limit;

/** A limit by its name. Only a yakuman has a multiple above 1. */
public record LimitName(Limit limit, int multiple) implements Meaning {}
