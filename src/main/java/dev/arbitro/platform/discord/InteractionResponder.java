package dev.arbitro.platform.discord;

import dev.arbitro.core.chat.Response;
import dev.arbitro.platform.PictureBudget;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.restaction.interactions.InteractionCallbackAction;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.internal.requests.RestActionImpl;

/** Gets one interaction its first response in time, and an answer even if its picture or its file cannot be uploaded. */
final class InteractionResponder {

    /** When a response that is not ready is deferred, and when the first response is given up. */
    record Timing(Duration deferAfter, Duration giveUpAfter) {

        /** Of Discord's three seconds, this leaves two for the deferral itself to be retried. */
        static final Timing STANDARD = new Timing(Duration.ofSeconds(1), Duration.ofSeconds(3));

        /** When Discord stops taking a first response to what has just come. JDA drops a request that is queued past it. */
        long deadlineFromNow() {
            return System.currentTimeMillis() + giveUpAfter.toMillis();
        }
    }

    private final IReplyCallback interaction;
    private final PictureBudget pictures;
    private final RepliesInFlight replies;
    private final Duration deferAfter;
    private final long deadline;

    InteractionResponder(IReplyCallback interaction, PictureBudget pictures, RepliesInFlight replies, Timing timing) {
        this.interaction = interaction;
        this.pictures = pictures;
        this.replies = replies;
        this.deferAfter = timing.deferAfter();
        this.deadline = timing.deadlineFromNow();
    }

    /**
     * Sets the work off, unless a {@link Rush} holds it back, and sends the response as soon as it is ready.
     *
     * @param expected how to defer if it is slow; who may see a message is fixed by the first response
     * @param placement where it does belong, once it is known
     */
    CompletableFuture<?> deliver(
            Supplier<CompletableFuture<Response>> work, Placement expected, Function<Response, Placement> placement) {
        Optional<CompletableFuture<Void>> turn = replies.rush().join();
        CompletableFuture<Response> pending = turn.orElseGet(() -> CompletableFuture.completedFuture(null))
                .thenCompose(unused -> work.get())
                .exceptionally(bug -> Response.failure(Senders.languageOf(interaction), bug));
        return deliver(pending, turn.isPresent() ? Duration.ZERO : deferAfter, expected, placement);
    }

    /** For the asker alone. It is no work, so it waits for no rush. */
    CompletableFuture<?> tell(Response notice) {
        return deliver(
                CompletableFuture.completedFuture(notice),
                deferAfter,
                Placement.EPHEMERAL,
                same -> Placement.EPHEMERAL);
    }

    private CompletableFuture<?> deliver(
            CompletableFuture<Response> pending,
            Duration patience,
            Placement expected,
            Function<Response, Placement> placement) {
        CompletableFuture<PictureBudget.Reservation> reserved = pending.thenApply(pictures::reserve);
        CompletableFuture<Response> ready = reserved.thenApply(PictureBudget.Reservation::response);
        return ready.thenApply(Optional::of)
                .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
                .thenCompose(early -> early.isPresent()
                        ? answer(early.get(), placed(early.get(), placement))
                        : defer(expected)
                                .thenCompose(hook -> replies.afterDeferral(ready.thenCompose(
                                        response -> followUp(response, expected, placed(response, placement))))))
                .whenComplete((sent, failure) -> release(reserved));
    }

    /** A change to what the place shares is shown to the place, however it was asked for. */
    private Placement placed(Response response, Function<Response, Placement> placement) {
        Placement wanted = placement.apply(response);
        boolean isHidden = wanted == Placement.EPHEMERAL || (wanted == Placement.IN_PLACE && isOnEphemeralMessage());
        return response.confirmsChange() && isHidden ? Placement.PUBLIC : wanted;
    }

    private boolean isOnEphemeralMessage() {
        Message shown = interaction instanceof ComponentInteraction press
                ? press.getMessage()
                : interaction instanceof ModalInteraction box ? box.getMessage() : null;
        return shown != null && shown.isEphemeral();
    }

    /** If the deferral failed, the response may still be on its way. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing cannot fail.
    private static void release(CompletableFuture<PictureBudget.Reservation> reserved) {
        reserved.thenAccept(PictureBudget.Reservation::close);
    }

    /** Acknowledges and shows nothing: left unanswered, the command would be shown as having failed. */
    CompletableFuture<?> dismiss() {
        return interaction instanceof IMessageEditCallback
                ? defer(Placement.IN_PLACE)
                : defer(Placement.EPHEMERAL)
                        .thenCompose(hook -> hook.deleteOriginal().submit());
    }

    private CompletableFuture<InteractionHook> defer(Placement placement) {
        return placement == Placement.IN_PLACE
                ? ((IMessageEditCallback) interaction)
                        .deferEdit()
                        .deadline(deadline)
                        .submit()
                : interaction
                        .deferReply(placement == Placement.EPHEMERAL)
                        .deadline(deadline)
                        .submit();
    }

    private CompletableFuture<Void> answer(Response response, Placement placement) {
        return send(
                response,
                message -> placement == Placement.IN_PLACE
                        ? ((IMessageEditCallback) interaction)
                                .editMessage(MessageEditData.fromCreateData(message))
                                .deadline(deadline)
                        : interaction
                                .reply(message)
                                .setEphemeral(placement == Placement.EPHEMERAL)
                                .deadline(deadline),
                text -> answerAgain(text, placement).deadline(deadline));
    }

    /** JDA's public API allows one attempt at a first response, even when Discord has refused it. */
    private RestAction<?> answerAgain(MessageCreateData text, Placement placement) {
        boolean inPlace = placement == Placement.IN_PLACE;
        DataObject message = inPlace ? MessageEditData.fromCreateData(text).toData() : text.toData();
        if (placement == Placement.EPHEMERAL) {
            message.put("flags", Message.MessageFlag.EPHEMERAL.getValue());
        }
        InteractionCallbackAction.ResponseType type = inPlace
                ? InteractionCallbackAction.ResponseType.MESSAGE_UPDATE
                : InteractionCallbackAction.ResponseType.CHANNEL_MESSAGE_WITH_SOURCE;
        return new RestActionImpl<Void>(
                interaction.getJDA(),
                Route.Interactions.CALLBACK.compile(interaction.getId(), interaction.getToken()),
                DataObject.empty().put("type", type.getRaw()).put("data", message));
    }

    private CompletableFuture<Void> followUp(Response response, Placement deferred, Placement placement) {
        InteractionHook hook = interaction.getHook();
        Function<MessageCreateData, RestAction<?>> request = message -> placement == deferred
                ? hook.editOriginal(MessageEditData.fromCreateData(message))
                : hook.sendMessage(message).setEphemeral(placement == Placement.EPHEMERAL);
        if (placement == deferred || deferred == Placement.IN_PLACE) {
            return send(response, request, request);
        }
        // The "thinking" message has the wrong audience, and a follow-up would only take its place.
        return hook.deleteOriginal().submit().thenCompose(deleted -> send(response, request, request));
    }

    private CompletableFuture<Void> send(
            Response response,
            Function<MessageCreateData, RestAction<?>> whole,
            Function<MessageCreateData, RestAction<?>> textAlone) {
        String owner = interaction.getUser().getId();
        CompletableFuture<Void> sent =
                whole.apply(messageOrApology(response, owner)).submit().thenRun(() -> {});
        if (response.rendered().image().isEmpty() && response.rendered().file().isEmpty()) {
            return sent;
        }
        // A reply's text is complete without its picture, but is nothing without its file.
        Response fallback =
                response.rendered().file().isPresent() ? Response.fileUnsent(response.language()) : response;
        return sent.exceptionallyCompose(failure ->
                textAlone.apply(Messages.of(fallback, owner, false)).submit().thenRun(() -> {}));
    }

    private static MessageCreateData messageOrApology(Response response, String owner) {
        try {
            return Messages.of(response, owner, true);
        } catch (RuntimeException bug) {
            return Messages.of(Response.failure(response.language(), bug), owner, false);
        }
    }
}
