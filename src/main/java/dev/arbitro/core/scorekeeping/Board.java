package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;

/** The replies about one game, and its JSON. */
public interface Board {
    /** Where the game stands. */
    Reply show();

    /** Confirms the last row of the log, which is an entry or the undo of one. */
    Reply confirm();

    /** One question on the way to an entry. It keeps the picture, so that the message can be edited in place. */
    Reply ask(Step.Menu<?> menu, String path);

    /** What an entry did, in one line. It may no longer stand. */
    Text wording(Line line);

    /** What an entry came to, which a mend before it may change. */
    default List<Text> figures(Line line) {
        return List.of(wording(line));
    }

    /** The scores and the position, in a line or two. */
    List<Text> summary();

    void writeState(Json json);

    /** Writes what the history's JSON says of an entry besides its verb and its author. */
    void writeEntry(Line line, Json json);
}
