package dev.arbitro.platform.discord;

import dev.arbitro.core.Usage;
import dev.arbitro.core.chat.Autocomplete.Suggestion;
import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.LiveReading;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.RateLimiter;
import dev.arbitro.platform.RequestQueue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.Command.Choice;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;

/** Turns interactions into chat actions. It runs on JDA's one event thread, so it only queues the work. */
final class InteractionListener extends ListenerAdapter {

    private final RequestQueue requestQueue;
    private final RepliesInFlight replies;
    private final InteractionResponder.Timing timing;
    private final Attachments attachments;
    private final PressOrder pressOrder = new PressOrder();
    private final PictureBudget pictures = new PictureBudget(PictureBudget.STANDARD_BYTES);

    InteractionListener(
            RequestQueue requestQueue,
            RepliesInFlight replies,
            InteractionResponder.Timing timing,
            Attachments attachments) {
        this.attachments = attachments;
        this.requestQueue = requestQueue;
        this.replies = replies;
        this.timing = timing;
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        admit(event, Optional.empty(), () -> {
            String text = event.getOptionsByType(OptionType.STRING).stream()
                    .map(OptionMapping::getAsString)
                    .findFirst()
                    .orElse("");
            String line = "/" + event.getName() + " " + verbOf(event) + text;
            Placement expected = Input.of(text).isPrivate() ? Placement.EPHEMERAL : Placement.PUBLIC;
            return responder(event)
                    .deliver(
                            () -> requestQueue.submit(
                                    Senders.of(event, line).sending(attachments.in(event)),
                                    new ChatAction.Typed(line, false)),
                            expected,
                            Placement::apart);
        });
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        onControl(event, ButtonData.decode(event.getComponentId()), data -> switch (data.change()) {
            case MessageComponents.CANCEL -> continueDialogue(event, data, new ChatAction.Cancel());
            case MessageComponents.TYPE ->
                isOwner(event, data)
                        ? event.replyModal(MessageComponents.answerBox(data.owner(), Senders.languageOf(event)))
                                .deadline(timing.deadlineFromNow())
                                .submit()
                        : tell(event, Response.notYours(Senders.languageOf(event)));
            default -> amend(event, data);
        });
    }

    @Override
    public void onStringSelectInteraction(StringSelectInteractionEvent event) {
        String value = String.join(" ", event.getValues());
        Optional<ButtonData> menu = ButtonData.decode(event.getComponentId());
        if (menu.filter(data -> data.change().startsWith(MessageComponents.ANSWER_MENU))
                .isPresent()) {
            onControl(
                    event,
                    menu,
                    data -> continueDialogue(event, data, ChatAction.Answer.toDialogue(value, event.getId())));
        } else {
            onControl(event, menu.map(data -> new ButtonData(data.owner(), value)), data -> amend(event, data));
        }
    }

    @Override
    public void onModalInteraction(ModalInteractionEvent event) {
        Optional<Message> shown = Optional.ofNullable(event.getMessage());
        ChatAction answer = new ChatAction.Answer(
                MessageComponents.answerIn(event),
                event.getId(),
                ChatAction.Delivery.DIRECT,
                shown.map(message -> Embeds.commandLineOf(message.getEmbeds())),
                false,
                shown.map(Message::getId));
        onControl(event, ButtonData.decode(event.getModalId()), data -> continueDialogue(event, data, answer));
    }

    @Override
    public void onCommandAutoCompleteInteraction(CommandAutoCompleteInteractionEvent event) {
        if (!replies.hasRoomForCommand()) {
            return;
        }
        long deadline = timing.deadlineFromNow();
        CompletableFuture<List<Suggestion>> choices =
                requestQueue.admitKeystroke(Senders.PLATFORM, event.getUser().getId())
                        ? requestQueue.suggest(
                                Senders.of(event),
                                event.getName(),
                                verbOf(event) + event.getFocusedOption().getValue())
                        : CompletableFuture.completedFuture(List.of());
        // Autocomplete cannot be deferred, so late suggestions become none.
        Duration patience = timing.giveUpAfter().minusSeconds(1);
        replies.track(choices.completeOnTimeout(List.of(), patience.toMillis(), TimeUnit.MILLISECONDS)
                .thenCompose(found -> event.replyChoices(choicesOf(afterVerb(verbOf(event), found)))
                        .deadline(deadline)
                        .submit()));
    }

    /** The subcommand and a space, or nothing. It is the first word of the command's text. */
    private static String verbOf(CommandInteractionPayload command) {
        String verb = command.getSubcommandName();
        return verb == null || verb.equals(Usage.SAY) ? "" : verb + " ";
    }

    private static List<Suggestion> afterVerb(String verb, List<Suggestion> found) {
        return found.stream()
                .filter(choice -> choice.text().startsWith(verb))
                .map(choice -> new Suggestion(choice.text().substring(verb.length()), choice.reading()))
                .toList();
    }

    /** A choice that is too long is left out rather than cut, since taking it would cut what was typed. */
    static List<Choice> choicesOf(List<Suggestion> found) {
        return found.stream()
                .filter(choice -> choice.text().length() <= Choice.MAX_NAME_LENGTH
                        && !choice.text().isBlank())
                .map(choice -> new Choice(
                        choice.reading().isEmpty()
                                ? choice.text()
                                : LiveReading.after(choice.text(), choice.reading(), Choice.MAX_NAME_LENGTH),
                        choice.text()))
                .toList();
    }

    /** The asker's press rewrites the message. Anyone else gets a private copy, but cannot tap on another's keypad. */
    private CompletableFuture<?> amend(ComponentInteraction event, ButtonData data) {
        String line = Embeds.lineFor(data.change(), event.getMessage().getEmbeds());
        if (!data.isShared() && !isOwner(event, data)) {
            return Keys.isTap(data.change())
                    ? tell(event, Response.notYours(Senders.languageOf(event)))
                    : tell(event, new ChatAction.Press(line, data.change(), Optional.empty()));
        }
        Sender sender = Senders.of(event);
        ChatAction press = new ChatAction.Press(line, data.change(), Optional.of(event.getMessageId()));
        // A refusal was seen by the asker alone, so the corrected ruling is sent as a public message.
        boolean correctsRefusal = Messages.isRefusal(event.getMessage());
        Function<Response, Placement> placement =
                response -> response.kind() == Response.Kind.RULING && !correctsRefusal
                        ? Placement.IN_PLACE
                        : Placement.apart(response);
        return pressOrder.inTurn(
                event.getMessageId(),
                turn -> responder(event)
                        .deliver(
                                () -> turn.thenCompose(unused -> requestQueue.submit(sender, press)),
                                Placement.IN_PLACE,
                                placement));
    }

    private CompletableFuture<?> continueDialogue(IReplyCallback event, ButtonData data, ChatAction action) {
        if (!isOwner(event, data)) {
            return tell(event, Response.notYours(Senders.languageOf(event)));
        }
        return responder(event)
                .deliver(
                        () -> requestQueue.submit(Senders.of(event), action),
                        Placement.IN_PLACE,
                        response ->
                                response.kind() == Response.Kind.REFUSAL ? Placement.EPHEMERAL : Placement.IN_PLACE);
    }

    private void onControl(
            IReplyCallback event, Optional<ButtonData> button, Function<ButtonData, CompletableFuture<?>> handler) {
        admit(
                event,
                button,
                () -> button.<CompletableFuture<?>>map(handler)
                        .orElseGet(() -> tell(event, Response.staleButton(Senders.languageOf(event)))));
    }

    private void admit(IReplyCallback event, Optional<ButtonData> button, Supplier<CompletableFuture<?>> handler) {
        if (!replies.hasRoomForCommand()) {
            if (replies.hasRoomForNotice()) {
                replies.track(tell(event, Response.busy(Senders.languageOf(event))));
            }
            return;
        }
        try {
            if (!(requestQueue.admit(Senders.PLATFORM, event.getUser().getId(), button)
                    instanceof RateLimiter.Denied denied)) {
                replies.track(handler.get());
            } else if (denied.isFirst()) {
                replies.track(tell(event, new ChatAction.RateLimited(denied.seconds())));
            } else {
                replies.track(responder(event).dismiss());
            }
        } catch (RuntimeException bug) {
            replies.track(tell(event, Response.failure(Senders.languageOf(event), bug)));
        }
    }

    private CompletableFuture<?> tell(IReplyCallback event, Response notice) {
        return responder(event).tell(notice);
    }

    private CompletableFuture<?> tell(IReplyCallback event, ChatAction action) {
        return responder(event)
                .deliver(
                        () -> requestQueue.submit(Senders.of(event), action),
                        Placement.EPHEMERAL,
                        response -> Placement.EPHEMERAL);
    }

    private static boolean isOwner(Interaction event, ButtonData data) {
        return event.getUser().getId().equals(data.owner());
    }

    private InteractionResponder responder(IReplyCallback event) {
        return new InteractionResponder(event, pictures, replies, timing);
    }
}
