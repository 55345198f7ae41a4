package dev.arbitro.game.shout.rules;

import java.util.OptionalInt;

/** A word, and the cooldown in seconds of a shout that ends on it, where that is known. */
public record WordOfPower(String spelling, OptionalInt cooldown) {}
