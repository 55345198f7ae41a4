package dev.arbitro.game.mahjong.rules.riichi;

/** Anything that adds to a hand's value. */
public sealed interface HanSource permits Yaku, Yakuman, Bonus {}
