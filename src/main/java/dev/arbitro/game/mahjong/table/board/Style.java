package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What a board says and asks in its family's own way. */
interface Style {

    Text size(WonHand win);

    /** A penalty, from its stored figure. */
    Text deduction(Text names, int figure);

    /** A result, from its thousandths. */
    Text result(int thousandths);

    /** The game's rules, each in a few words. */
    List<Text> rules();

    /** What an entry did that the players may not expect. */
    List<Text> remarks(TableEntry entry);

    /** In the last hand, the cheapest wins that put a player first. */
    Text comeback(int seat, TableState state);

    /** Asks what a win is worth. */
    Step<ReadPlay> value(int winner, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next);

    Step<ReadPlay> draw(Set<Integer> nagashi);

    Step<ReadPlay> chombo(int seat);

    /** The figures that are offered, each with what is stored for it. */
    List<Map.Entry<Integer, Integer>> penalties();

    List<Integer> adjustments();
}
