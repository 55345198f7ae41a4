package dev.arbitro.game.poker.reading.query;

import dev.arbitro.game.poker.rules.Range;

/** The range of the player with this name, who then has no cards. */
public record PlayerRange(String name, Range range) {}
