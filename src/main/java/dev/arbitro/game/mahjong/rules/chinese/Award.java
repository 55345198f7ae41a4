package dev.arbitro.game.mahjong.rules.chinese;

/** A pattern that counts, how often, and its points in all. */
public record Award(Pattern pattern, int times, int points) {}
