package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.reply.Reply;

/** The replies about one game, and its JSON. */
public interface Board {
    /** Where the game stands. */
    Reply show();

    /** Confirms the last line of the log. */
    Reply confirm();

    /** One question on the way to an entry. It keeps the picture, so that the message can be edited in place. */
    Reply ask(Step.Menu<?> menu, String path);

    Reply history(int page);

    void writeState(Json json);

    /** Writes what the history's JSON says of an entry besides its verb and its author. */
    void writeEntry(KeptGame.Line line, Json json);
}
