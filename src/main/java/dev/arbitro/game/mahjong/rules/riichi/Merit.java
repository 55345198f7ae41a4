package dev.arbitro.game.mahjong.rules.riichi;

/** Anything that adds to a hand's value. */
public sealed interface Merit permits Yaku, Yakuman, Bonus {}
