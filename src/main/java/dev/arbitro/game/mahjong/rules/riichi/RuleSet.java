package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.riichi.Rule.ADDED_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.COUNTED_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.DOUBLE_WIND_PAIR;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.DOUBLE_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.KIRIAGE;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.OPEN_TANYAO;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.RED_FIVES;
import static dev.arbitro.game.mahjong.rules.riichi.Rule.RENHOU;

/** The named rule sets, each as the rules that it has. */
public enum RuleSet {
    TENHOU(OPEN_TANYAO, RED_FIVES, COUNTED_YAKUMAN, ADDED_YAKUMAN, DOUBLE_WIND_PAIR),
    MAJSOUL(OPEN_TANYAO, RED_FIVES, COUNTED_YAKUMAN, DOUBLE_YAKUMAN, ADDED_YAKUMAN, DOUBLE_WIND_PAIR),
    EMA(OPEN_TANYAO, KIRIAGE, RENHOU),
    WRC(OPEN_TANYAO, KIRIAGE, COUNTED_YAKUMAN, ADDED_YAKUMAN, RENHOU),
    MLEAGUE(OPEN_TANYAO, RED_FIVES, KIRIAGE, ADDED_YAKUMAN);

    private final int bits;

    RuleSet(Rule... rules) {
        int all = 0;
        for (Rule rule : rules) {
            all |= rule.bit();
        }
        bits = all;
    }

    public Rules rules() {
        return new Rules(bits);
    }
}
