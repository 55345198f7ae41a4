package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.store.ReplyLinks.SourceMessage;
import dev.arbitro.platform.telegram.api.Origin;

/** A response, and the message that it answers. */
public record Addressed(Origin to, SourceMessage source, Response response) {

    OutgoingReply laidOut() {
        return OutgoingReply.of(response, to.user(), to.isInGroup());
    }
}
