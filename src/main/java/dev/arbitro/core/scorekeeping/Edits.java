package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.Envelope;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogHead;
import java.util.Optional;
import java.util.function.Function;

/** What an edited message may do to the log. A press of a refusal's repair counts as an edit of that refusal. */
public final class Edits<G extends KeptGame<G>> {
    private final Recorder<G> recorder;
    private final Envelope envelope;

    public Edits(Recorder<G> recorder) {
        this.recorder = recorder;
        this.envelope = recorder.caller().envelope();
    }

    /** The game in which this message made an entry before it was edited. One that changed anything else is refused. */
    public Optional<G> edited() {
        Optional<G> own = envelope.isEdit()
                ? recorder.finder().ifHere(recorder.caller().log().withEntryFromMessage(envelope.message()))
                : Optional.empty();
        if (own.isEmpty()) {
            requireUnspent(recorder.caller(), recorder.head());
        }
        return own;
    }

    /** A message changes the books once. This refuses an edit of one that has done so, or may have. */
    public static void requireUnspent(Request.Caller caller, LogHead head) {
        long message = caller.envelope().message();
        if (caller.envelope().isEdit()
                && (message <= head.sealedMessage()
                        || caller.log().withEntryFromMessage(message).isPresent())) {
            throw Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say("edit.spent")).toException();
        }
    }

    /** Refuses an edit of a message that made no entry, if the players may have typed it again since. */
    public void requireNothingSince(G game) {
        if (envelope.isEdit() && game.log().stream().anyMatch(entry -> entry.message() > envelope.message())) {
            throw outOfDate("edit.overtaken");
        }
    }

    /**
     * Replaces the message's own entry, in one change with the undo of it.
     *
     * @param mayReplace whether the new entry is of a kind that can take the old one's place
     * @param entry records the new entry in what is left of the game
     */
    public Ruling correct(G stored, boolean mayReplace, Function<G, Ruling> entry) {
        boolean isLatest = stored.lastLogged().message() == envelope.message() && !stored.endsInUndo();
        if (!isLatest || !mayReplace) {
            throw outOfDate("edit.late");
        }
        try {
            return entry.apply(recorder.withoutLatest(stored));
        } catch (RefusalException refused) {
            // A repair's button would add an entry beside the one that stands, so none is offered.
            Refusal refusal = refused.refusal();
            throw Refusal.of(refusal.code(), refusal.position(), refusal.reason())
                    .withAdvice(WORDS.say("edit.stands"))
                    .withExample(recorder.kind().line("undo " + stored.reference()))
                    .toException();
        }
    }

    private RefusalException outOfDate(String key) {
        return Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say(key))
                .withExample(recorder.kind().line("history"))
                .toException();
    }
}
