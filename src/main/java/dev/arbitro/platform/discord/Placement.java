package dev.arbitro.platform.discord;

import dev.arbitro.core.chat.Response;

/** Where an answer to an interaction goes. */
enum Placement {
    PUBLIC,
    EPHEMERAL,
    /** Over the message whose button or menu was used. */
    IN_PLACE;

    /** For a message of its own: refusals, and what was asked for in private, are shown only to the asker. */
    static Placement apart(Response response) {
        return response.isPrivate() || response.kind() == Response.Kind.REFUSAL ? EPHEMERAL : PUBLIC;
    }
}
