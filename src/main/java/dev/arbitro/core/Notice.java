package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;

/** A ruling that is only words, and perhaps buttons. */
public record Notice(Reply reply) implements Ruling {
    /** For a message that is delivered again after its change was stored. */
    public static Notice alreadyDone() {
        return new Notice(Reply.titled(Bundle.CORE.say("effect.done")).build());
    }

    @Override
    public void writeFields(Json json) {}
}
