package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.Optional;

/** The result of a request. Text, picture and JSON are all views of this one value. */
public sealed interface Outcome permits Ruling, Refusal, Question {

    /** Built when asked for, so that {@code batch} pays for no wording. */
    Reply reply();

    /** With all that a chat keeps behind a Details button, for the command line, which has no buttons. */
    default Reply fullReply() {
        return reply();
    }

    /** How long its reply or its JSON takes to work out. */
    default Workload workload() {
        return Workload.LIGHT;
    }

    /** The reply to a text that is still being typed. It is never {@link Workload#SLOW} work. */
    default Reply preview() {
        return reply();
    }

    /** What must be stored before the reply is shown. Only a ruling has one. */
    default Optional<Effect> effect() {
        return Optional.empty();
    }

    /** Present if the sender may have this only as one of the chat's admins: what anyone else is told. */
    default Optional<Text> adminsOnly() {
        return Optional.empty();
    }
}
