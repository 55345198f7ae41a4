package dev.arbitro.game.poker.rules.showdown;

/** Chips that go to a player. */
public record Award(Player player, long chips) {}
