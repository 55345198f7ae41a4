package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogHead;
import java.util.Optional;

/** What an edited message may do to the log. A press of a refusal's repair counts as an edit of that refusal. */
public final class Edits {

    private Edits() {}

    /** A message changes the books once. This refuses an edit of one that has done so, or may have. */
    public static void requireUnspent(Request.Caller caller, LogHead head) {
        long message = caller.envelope().message();
        if (caller.envelope().isEdit()
                && (message <= head.sealedMessage()
                        || caller.log().withEntryFromMessage(message).isPresent())) {
            throw Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say("edit.spent")).toException();
        }
    }

    /** The game in which this message made an entry before it was edited. One that changed anything else is refused. */
    static <G extends KeptGame<G>> Optional<G> gameOf(Recorder<G> recorder) {
        Request.Caller caller = recorder.caller();
        Optional<G> own = caller.envelope().isEdit()
                ? recorder.finder()
                        .ifHere(caller.log()
                                .withEntryFromMessage(caller.envelope().message()))
                : Optional.empty();
        if (own.isEmpty()) {
            requireUnspent(caller, recorder.head());
        }
        return own;
    }
}
