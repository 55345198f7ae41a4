package dev.arbitro.game.mahjong.win;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.points.PointsCommand;
import dev.arbitro.game.mahjong.query.AtTable;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import java.util.Optional;

/** Says what a win is worth at a table, as {@code /riichi} or {@code /points} would. */
public final class WinScorer {

    private WinScorer() {}

    /** Its refusals have their positions and repairs in the line that the grammar read. */
    public static Appraised score(WinGrammar win, AtTable at) {
        CheckedWin checked = checked(win, at);

        Outcome outcome = win.hasTiles() ? RiichiCommand.rule(checked) : PointsCommand.rule(checked);
        if (outcome instanceof Refusal refusal) {
            throw refusal.toException();
        }
        return (Appraised) outcome;
    }

    /** Refuses a seat, a count or a way to win that differs from the table's, in a win whose value is given otherwise. */
    public static void check(WinGrammar win, AtTable at) {
        checked(win, at);
    }

    private static CheckedWin checked(WinGrammar win, AtTable at) {
        return new CheckedWin(win, at.houseSwitches(), Optional.of(at));
    }
}
