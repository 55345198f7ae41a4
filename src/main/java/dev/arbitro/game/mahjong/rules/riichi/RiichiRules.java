package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Players;

/** The rules in force at a table: a {@link RulePreset}, perhaps with house changes, and how many play. */
public record RiichiRules(int bits, Players players) {

    public boolean has(RuleOption rule) {
        return (bits & rule.bit()) != 0;
    }

    public RiichiRules with(RuleOption rule, boolean on) {
        return new RiichiRules(on ? bits | rule.bit() : bits & ~rule.bit(), players);
    }

    public RiichiRules with(Players others) {
        return new RiichiRules(bits, others);
    }
}
