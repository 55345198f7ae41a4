package dev.arbitro.core.clock;

import static dev.arbitro.core.clock.ClockWords.WORDS;

import dev.arbitro.core.Posting;
import dev.arbitro.core.Request;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;

/** What a reply about the clock says besides its face. */
public final class ClockNotes {
    private ClockNotes() {}

    /** Tells whoever sets the clock going if it will not ring here. */
    public static Reply.Builder onPosting(Reply.Builder reply, ClockMove move, Request request) {
        Posting posting = request.requireCaller().envelope().posting();
        boolean setsGoing = move.kind() == ClockMove.Kind.START || move.kind() == ClockMove.Kind.RESUME;
        return setsGoing && posting != Posting.POSSIBLE
                ? reply.paragraph(WORDS.say("posting." + Ids.of(posting)))
                : reply;
    }
}
