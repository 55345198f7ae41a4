package dev.arbitro.game.mahjong.rules.hk;

import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import java.util.List;

/** A game of four rounds, each of which ends when the deal has passed four times. Nobody changes chairs. */
public record HkSheet(HkRules rules) implements SheetRules {

    @Override
    public List<Integer> chairs(Wind round) {
        return List.of(0, 1, 2, 3);
    }

    /** What a self-drawn limit hand collects. The figure has one source, and is unconfirmed. */
    @Override
    public int falseWinPrice() {
        return rules.payment(rules.limit(), true).total();
    }

    @Override
    public boolean dealerStays() {
        return true;
    }

    @Override
    public boolean playsOnAfterFalseWin() {
        return false;
    }

    @Override
    public boolean hasLiability() {
        return true;
    }

    /** There are no table points: the score is the result. */
    @Override
    public double result(int score, int ahead, int level) {
        return score;
    }
}
