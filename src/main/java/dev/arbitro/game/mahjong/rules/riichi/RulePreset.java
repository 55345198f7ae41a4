package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.ADDED_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.COUNTED_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.DOUBLE_WIND_PAIR;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.DOUBLE_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.KIRIAGE;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.OPEN_TANYAO;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.RED_FIVES;
import static dev.arbitro.game.mahjong.rules.riichi.RuleOption.RENHOU;

import dev.arbitro.game.mahjong.rules.Players;
import java.util.List;
import java.util.stream.Stream;

/** The named rule sets, each as the rules that it has. */
public enum RulePreset {
    TENHOU(OPEN_TANYAO, RED_FIVES, COUNTED_YAKUMAN, ADDED_YAKUMAN, DOUBLE_WIND_PAIR),
    MAJSOUL(OPEN_TANYAO, RED_FIVES, COUNTED_YAKUMAN, DOUBLE_YAKUMAN, ADDED_YAKUMAN, DOUBLE_WIND_PAIR),
    EMA(OPEN_TANYAO, KIRIAGE, RENHOU),
    WRC(OPEN_TANYAO, KIRIAGE, COUNTED_YAKUMAN, ADDED_YAKUMAN, RENHOU),
    MLEAGUE(OPEN_TANYAO, RED_FIVES, KIRIAGE, ADDED_YAKUMAN);

    private final int bits;

    RulePreset(RuleOption... rules) {
        int all = 0;
        for (RuleOption rule : rules) {
            all |= rule.bit();
        }
        bits = all;
    }

    public RiichiRules rules() {
        return new RiichiRules(bits, Players.FOUR);
    }

    /** Only the two online rule sets have a game for three. */
    public boolean allows(Players players) {
        return players == Players.FOUR || this == TENHOU || this == MAJSOUL;
    }

    public static List<RulePreset> allFor(Players players) {
        return Stream.of(values()).filter(set -> set.allows(players)).toList();
    }
}
