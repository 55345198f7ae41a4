package dev.arbitro.game.mahjong.rules.mcr;

import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Play;
import dev.arbitro.game.mahjong.rules.chinese.Sheet;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import java.util.List;
import java.util.stream.IntStream;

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

    /** After a false win the hand goes on. */
    @Override
    public Sheet next(Sheet sheet, Play play) {
        return play instanceof Play.FalseWin call ? sheet.barring(call.caller()) : sheet.dealPassed();
    }

    /** Table points. Players who are level share those of their places, to the hundredth. */
    @Override
    public List<Double> results(Sheet sheet) {
        return IntStream.range(0, Sheet.PLAYERS)
                .mapToObj(player -> {
                    int shared = TABLE_POINTS.stream()
                            .skip(sheet.ahead(player))
                            .limit(sheet.level(player))
                            .reduce(0, Integer::sum);
                    return Math.round(100.0 * shared / sheet.level(player)) / 100.0;
                })
                .toList();
    }
}
