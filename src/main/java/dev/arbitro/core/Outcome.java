package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;

/** What a request comes to. Text, picture and JSON are all views of this one value. */
public sealed interface Outcome permits Ruling, Refusal, Question {

    /** Built when asked for, so that {@code batch} pays for no wording. */
    Reply reply();
}
