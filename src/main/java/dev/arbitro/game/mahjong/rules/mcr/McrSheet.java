package dev.arbitro.game.mahjong.rules.mcr;

import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import java.util.List;

/** A game of sixteen hands. The deal passes after each, and the players change chairs between rounds. */
public record McrSheet(McrRules rules) implements SheetRules {
    /** For a complete hand under the minimum. */
    public static final int FALSE_WIN = 10;

    /** For a hand that is not complete. The figure is from a Chinese rulebook, and unconfirmed for the Green Book. */
    public static final int FALSE_WIN_INCOMPLETE = 20;

    /** By place. */
    public static final List<Integer> TABLE_POINTS = List.of(4, 2, 1, 0);

    @Override
    public List<Integer> chairs(Wind round) {
        return switch (round) {
            case EAST -> List.of(0, 1, 2, 3);
            case SOUTH -> List.of(1, 0, 3, 2);
            case WEST -> List.of(2, 3, 1, 0);
            case NORTH -> List.of(3, 2, 0, 1);
        };
    }

    @Override
    public int falseWinPrice() {
        return FALSE_WIN;
    }

    @Override
    public boolean dealerStays() {
        return false;
    }

    @Override
    public boolean playsOnAfterFalseWin() {
        return true;
    }

    @Override
    public boolean hasLiability() {
        return false;
    }

    /** Table points. Players who are level share those of their places, to the hundredth. */
    @Override
    public double result(int score, int ahead, int level) {
        int shared = TABLE_POINTS.stream().skip(ahead).limit(level).reduce(0, Integer::sum);
        return Math.round(100.0 * shared / level) / 100.0;
    }
}
