package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import java.util.Optional;

/** The result of a request. Text, picture and JSON are all views of this one value. */
public sealed interface Outcome permits Ruling, Refusal, Question {

    /** Built when asked for, so that {@code batch} pays for no wording. */
    Reply reply();

    /** With all that a chat keeps behind a Details button, for the command line, which has no buttons. */
    default Reply fullReply() {
        return reply();
    }

    /** What must be stored before the reply is shown. Only a ruling has one. */
    default Optional<Effect> effect() {
        return Optional.empty();
    }
}
