package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** A message that a game asks to have sent later, which answers nothing. It is worded when it is due. */
public record Post(Instant due, Supplier<Reply> reply) {
    /** A clock stops this long after it was last touched, and a post that is this late is dropped. */
    public static final Duration LIFETIME = Duration.ofDays(1);
}
