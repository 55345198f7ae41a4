package dev.arbitro.game.mahjong.rules.hk;

import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Play;
import dev.arbitro.game.mahjong.rules.chinese.Sheet;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import java.util.List;
import java.util.OptionalInt;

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

    /** The dealer keeps the deal after winning, after a draw and after a false win, which ends the hand. */
    @Override
    public Sheet next(Sheet sheet, Play play) {
        return play instanceof Play.Won won && won.winner() != dealer(sheet) ? sheet.dealPassed() : sheet;
    }

    /** A liable player pays all of a self-drawn win, and of a win on their own discard. */
    @Override
    public OptionalInt solePayer(Play.Won won) {
        return won.discarder().isEmpty() || won.discarder().equals(won.liable()) ? won.liable() : OptionalInt.empty();
    }

    /** There are no table points: the scores are the result. */
    @Override
    public List<Double> results(Sheet sheet) {
        return sheet.scores().stream().map(Integer::doubleValue).toList();
    }
}
