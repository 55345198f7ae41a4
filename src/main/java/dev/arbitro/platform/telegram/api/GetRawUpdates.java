package dev.arbitro.platform.telegram.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.exceptions.TelegramApiRequestException;

/** {@code getUpdates}, left as JSON. The library's own fails a whole batch over one odd update, again on every poll. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@SuppressWarnings("serial")
public final class GetRawUpdates extends BotApiMethod<ArrayNode> {

    @JsonProperty
    final @Nullable Integer offset;

    @JsonProperty
    final long timeout;

    @JsonProperty("allowed_updates")
    final List<String> allowedUpdates;

    public GetRawUpdates(@Nullable Integer offset, long timeout, List<String> allowedUpdates) {
        this.offset = offset;
        this.timeout = timeout;
        this.allowedUpdates = allowedUpdates;
    }

    @Override
    public String getMethod() {
        return "getUpdates";
    }

    @Override
    public ArrayNode deserializeResponse(String answer) throws TelegramApiRequestException {
        return deserializeResponse(answer, ArrayNode.class);
    }
}
