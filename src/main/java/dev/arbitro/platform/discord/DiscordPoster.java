package dev.arbitro.platform.discord;

import dev.arbitro.core.Place;
import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.platform.Poster;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;

/** Posts with the bot's own token, since an interaction's lasts only 15 minutes. */
final class DiscordPoster implements Poster {
    static final List<Permission> RIGHTS = List.of(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_EMBED_LINKS);

    /** A post that a rate limit holds for longer is worded afresh, if it is still due. */
    private static final int PATIENCE_SECONDS = 10;

    private final Supplier<Optional<JDA>> anyShard;

    DiscordPoster(Supplier<Optional<JDA>> anyShard) {
        this.anyShard = anyShard;
    }

    @Override
    public String platform() {
        return Senders.PLATFORM;
    }

    @Override
    public boolean isConnected() {
        return anyShard.get().isPresent();
    }

    @Override
    public boolean dropsRepeats() {
        return true;
    }

    /** By the channel's id alone: JDA's cache lacks conversations, idle threads and the servers of other shards. */
    @Override
    public Delivery post(Place place, Response post, String nonce) {
        DataObject message = Messages.of(post, ButtonData.EVERYBODY, false)
                .toData()
                .put("nonce", nonce)
                .put("enforce_nonce", true);
        try {
            JDA shard = anyShard.get().orElseThrow(CancellationException::new);
            new RestActionImpl<Void>(
                            shard,
                            Route.Messages.SEND_MESSAGE.compile(
                                    place.channel().isEmpty() ? place.chat().id() : place.channel()),
                            message)
                    .timeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .submit()
                    .join();
            return new Delivery.Sent();
        } catch (CompletionException | CancellationException | RejectedExecutionException failure) {
            if (failure.getCause() instanceof ErrorResponseException error && isFinal(error)) {
                return new Delivery.Refused(error.getErrorResponse() + " " + error.getErrorCode());
            }
            return new Delivery.Failed(failure.toString());
        }
    }

    private static boolean isFinal(ErrorResponseException error) {
        int status = error.getResponse().code;
        return status == 400 || status == 403 || status == 404;
    }
}
