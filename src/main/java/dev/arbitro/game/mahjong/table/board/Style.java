package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What a board says and asks in its family's own way. */
public interface Style {

    static Style of(TableSetup setup) {
        return setup.sheet() instanceof ChineseSheet sheet ? new ChineseStyle(setup, sheet) : new RiichiStyle(setup);
    }

    Text size(WonHand win);

    /** A penalty, from its stored figure. */
    Text deduction(Text names, int figure);

    /** A result, from its thousandths. */
    Text result(int thousandths);

    /** The game's rules, each in a few words. */
    List<Text> rules();

    /** What an entry did that the players may not expect. */
    List<Text> remarks(TableEntry entry);

    /** The wins that a player may aim for, the cheapest first. */
    List<WonHand> aims(int seat);

    /** What such a win is called at the table. */
    Text aim(WonHand win, boolean isTsumo, TableState state);

    /** Asks what a win is worth. */
    Step<ReadPlay> value(int winner, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next);

    Step<ReadPlay> draw(Set<Integer> nagashi);

    Step<ReadPlay> chombo(int seat);

    /** The figures that are offered, as they are typed. */
    List<Integer> penalties();

    List<Integer> adjustments();
}
