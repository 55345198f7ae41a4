package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;

/** Words each entry of a game's history, with the hand in which it was made. */
record HistoryLines(Table table) {
    Text wording(KeptGame.Line line) {
        EntryWording entry = new EntryWording(table.setup(), Table.entryOf(line));
        if (Table.verbOf(line).beginsGame()) {
            return entry.headline();
        }
        TableState before = stateBefore(line);
        Text inHand = WORDS.say("history.hand", StateWording.hand(before), entry.headline());
        return entry.riichiSince(before)
                .map(names -> WORDS.say("history.with-riichi", inHand, names))
                .orElse(inHand);
    }

    /** That of the latest earlier entry which still stood when this one was made. */
    private TableState stateBefore(KeptGame.Line line) {
        long made = line.logged().revision();
        KeptGame.Line before = table.lines().get(0);
        for (KeptGame.Line earlier : table.lines().subList(0, table.lines().indexOf(line))) {
            if (earlier.undoneBy().filter(undo -> undo.revision() <= made).isEmpty()) {
                before = earlier;
            }
        }
        return Table.entryOf(before).resolution().after();
    }
}
