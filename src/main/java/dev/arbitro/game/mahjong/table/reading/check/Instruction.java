package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import java.util.List;

/** What a line asks of its table. */
public sealed interface Instruction {

    record Enter(ReadPlay play) implements Instruction {}

    /** A verb that is no play: show, history, undo or cancel. */
    record Run(Verb verb, int page) implements Instruction {}

    /** Opens one of the board's menus. */
    record Open(String path) implements Instruction {}

    /** Shows the board under an answer. */
    record Answer(Report.Remark remark, List<Integer> seats) implements Instruction {}
}
