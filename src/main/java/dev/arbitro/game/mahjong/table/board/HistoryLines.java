package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.Verb;

/** Words an entry of a game's history, with the hand in which it was made and those who then played. */
final class HistoryLines {

    private HistoryLines() {}

    static Text headline(Line line) {
        TableEntry entry = Table.entryOf(line);
        if (entry.verb() == Verb.REPLACE) {
            int seat = entry.subjects().get(0);
            return WORDS.say(
                    "entry.replace",
                    Table.setupAt(line).name(seat),
                    Table.setupAt(line.previous().orElseThrow()).name(seat));
        }
        return new EntryWording(Table.setupAt(line), entry).headline();
    }

    static Text wording(Line line) {
        if (Table.verbOf(line).beginsGame()) {
            return headline(line);
        }
        TableState before = Table.stateBefore(line);
        Text inHand = WORDS.say("history.hand", StateWording.hand(before), headline(line));
        return new EntryWording(Table.setupAt(line), Table.entryOf(line))
                .riichiSince(before)
                .map(names -> WORDS.say("history.with-riichi", inHand, names))
                .orElse(inHand);
    }
}
