package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.Place;
import dev.arbitro.core.chat.Response;
import dev.arbitro.platform.Poster;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.time.Duration;
import java.util.Optional;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;

/** Posts in a game's chat and topic. A post is one message of text, and shares the chat's allowance with the replies. */
public final class TelegramPoster implements Poster {
    private static final Duration AFTER_MOVE = Duration.ofMillis(500);

    private final TelegramApi api;
    private final ChatMoves moves;

    public TelegramPoster(TelegramApi api, ChatMoves moves) {
        this.api = api;
        this.moves = moves;
    }

    @Override
    public String platform() {
        return Origin.PLATFORM;
    }

    @Override
    public void awaitTurn(Place place) {
        api.takeSlot(chatOf(place));
    }

    @Override
    public Delivery post(Place place, Response post, String nonce) {
        long chat = chatOf(place);
        int topic = place.channel().isEmpty() ? 0 : Integer.parseInt(place.channel());
        Origin to = new Origin(chat, topic, 0, 0, post.language(), null);
        OutgoingReply laidOut = OutgoingReply.of(post, to.user(), to.isInGroup());
        SendMessage message = MessageCalls.text(to, laidOut.messages().get(0), laidOut.markup());
        try {
            api.onceIn(chat, message);
            return new Delivery.Sent();
        } catch (TelegramCallException failure) {
            return after(failure, chat);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The post stays due, and goes wherever its game then is.
    private Delivery after(TelegramCallException failure, long chat) {
        Optional<Long> supergroup = failure.movedTo().filter(moved -> moved != chat);
        if (supergroup.isPresent()) {
            moves.move(chat, supergroup.get());
            return new Delivery.Postponed(AFTER_MOVE);
        }
        if (failure.retryAfter().isPresent()) {
            return new Delivery.Postponed(failure.retryAfter().get());
        }
        String reason = String.valueOf(failure.getMessage());
        return failure.isTransient() || failure.isUnauthorized()
                ? new Delivery.Failed(reason)
                : new Delivery.Refused(reason);
    }

    private static long chatOf(Place place) {
        return Long.parseLong(place.chat().id());
    }
}
