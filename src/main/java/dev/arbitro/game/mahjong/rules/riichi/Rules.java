package dev.arbitro.game.mahjong.rules.riichi;

/** The rules in force at a table: a {@link RuleSet}, perhaps with house changes. */
public record Rules(int bits) {
    public boolean has(Rule rule) {
        return (bits & rule.bit()) != 0;
    }

    public Rules with(Rule rule, boolean on) {
        return new Rules(on ? bits | rule.bit() : bits & ~rule.bit());
    }
}
