package dev.arbitro.platform.telegram;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.arbitro.core.Upload;
import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.PressStore;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.ReplyLinks.Link;
import dev.arbitro.core.store.ReplyLinks.SourceMessage;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.inbound.Event;
import dev.arbitro.platform.telegram.inbound.InboxWorker;
import dev.arbitro.platform.telegram.outbound.Addressed;
import dev.arbitro.platform.telegram.outbound.ChatMoves;
import dev.arbitro.platform.telegram.outbound.CommandMenu;
import dev.arbitro.platform.telegram.outbound.InlineResults;
import dev.arbitro.platform.telegram.outbound.Outbox;
import dev.arbitro.platform.telegram.outbound.OutgoingReply;
import dev.arbitro.platform.telegram.outbound.QueryCalls;
import dev.arbitro.platform.telegram.outbound.ReplySender;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Answers what players say and press. */
final class EventHandler implements InboxWorker.Handler {

    private final RequestQueue requestQueue;
    private final TelegramApi api;
    private final QueryCalls queries;
    private final ReplySender replySender;
    private final CommandMenu menu;
    private final ChatMoves moves;
    private final ReplyLinks links;
    private final PressStore presses;
    private final Outbox outbox;
    private final PictureBudget pictures;

    EventHandler(
            RequestQueue requestQueue,
            TelegramApi api,
            ReplySender replySender,
            ChatMoves moves,
            TelegramStores stores,
            Outbox outbox,
            PictureBudget pictures) {
        this.links = stores.links();
        this.presses = stores.chats().presses();
        this.moves = moves;
        this.outbox = outbox;
        this.pictures = pictures;
        this.requestQueue = requestQueue;
        this.api = api;
        this.queries = new QueryCalls(api);
        this.menu = new CommandMenu(api, requestQueue.referee(), stores.chats().settings());
        this.replySender = replySender;
    }

    @Override
    public CompletableFuture<Void> handle(Event event, boolean adopted) {
        if (event instanceof Event.InChat inChat) {
            moves.retry(inChat.origin().chat());
        }
        if (event instanceof Event.TextMessage message) {
            return answer(message, adopted);
        } else if (event instanceof Event.ButtonPress pressed) {
            return answer(pressed);
        } else if (event instanceof Event.PressReceipt receipt) {
            queries.acknowledge(receipt);
        } else if (event instanceof Event.Inline inline) {
            queries.answer(new InlineResults(requestQueue).to(inline));
        } else if (event instanceof Event.ChatMigrated moved) {
            return moves.move(moved.from(), moved.to()).thenRun(() -> menu.refresh(moved.to()));
        } else if (event instanceof Event.RateLimited limited) {
            return tell(
                    limited.origin(),
                    requestQueue
                            .submit(limited.origin().sender(), new ChatAction.RateLimited(limited.seconds()))
                            .join());
        } else if (event instanceof Event.Busy busy) {
            return tell(busy.origin(), Response.busy(busy.origin().language()));
        }
        return completedFuture(null);
    }

    private CompletableFuture<Void> answer(Event.TextMessage message, boolean adopted) {
        Origin origin = message.origin();
        outbox.awaitReplies(origin.chat(), reply -> mustPrecede(reply, origin));
        SourceMessage source = new SourceMessage(origin.message(), Checksum.of(message.text()));
        Optional<Link> earlier = message.edited() || adopted ? replyTo(origin) : Optional.empty();
        if (earlier.filter(link -> link.source().equals(source) && (message.edited() || !link.hasOwnReply()))
                .isPresent()) {
            return completedFuture(null);
        }
        Optional<Upload> file =
                Optional.ofNullable(message.file()).map(sent -> new Upload(sent.size(), () -> api.openFile(sent.id())));
        PictureBudget.Reservation reserved =
                pictures.reserve(respond(origin, message.sender().sending(file), actionOf(message)));
        Response response = reserved.response();
        // In a group this is chatter, or a /cancel that may be meant for another bot.
        boolean isSilent = response.kind() == Response.Kind.UNASKED && (origin.isInGroup() || message.edited());
        Optional<Link> replaced = earlier.filter(Link::hasOwnReply);
        if (!isSilent && replaced.isEmpty()) {
            return outbox.send(origin, source, reserved);
        }
        reserved.close();
        if (!isSilent) {
            correct(origin, replaced.orElseThrow(), source, response);
        }
        return completedFuture(null);
    }

    /**
     * Whether a reply must have gone before this message is ruled on. An edit needs the link to its own. And a restart
     * rules again on all that has no reply yet, so a sender must not get ahead of one that could then come out differently.
     */
    private boolean mustPrecede(Addressed reply, Origin message) {
        Response response = reply.response();
        boolean isSettled = response.confirmsChange()
                || (response.kind() == Response.Kind.RULING
                        && !requestQueue.referee().keepsScore("/" + response.command()));
        return reply.to().message() == message.message() || (reply.to().user() == message.user() && !isSettled);
    }

    /** It goes through the outbox so that no earlier press undoes it, and waits so that no later one takes its place. */
    private void correct(Origin origin, Link earlier, SourceMessage source, Response response) {
        BestEffort.write(() -> presses.forget(
                Origin.chatId(origin.chat()),
                Integer.toString(earlier.messages().get(0))));
        Consumer<Response> show = shown -> {
            // A press's edit may have changed the reply meanwhile.
            Link current = replyTo(origin).orElse(earlier);
            replySender.replace(origin, current, source, layOut(shown, origin, origin.user()));
        };
        outbox.edit(origin.chat(), earlier.messages().get(0), response, show).join();
    }

    private Optional<Link> replyTo(Origin origin) {
        return BestEffort.find(() -> links.findBySource(Origin.chatId(origin.chat()), origin.message()));
    }

    private static ChatAction actionOf(Event.TextMessage message) {
        if (CommandLine.opensWithSlash(message.text())) {
            return new ChatAction.Typed(message.text(), true);
        }
        ChatAction.Delivery delivery = message.edited()
                ? ChatAction.Delivery.EDITED
                : message.isReply() ? ChatAction.Delivery.DIRECT : ChatAction.Delivery.PLAIN_MESSAGE;
        return new ChatAction.Answer(
                message.text(),
                Integer.toString(message.origin().message()),
                delivery,
                Optional.ofNullable(message.repliedLine()),
                message.origin().chat() > 0,
                Optional.empty());
    }

    /** The asker's press rewrites the message. Anyone else gets a ruling of their own, but cannot tap on another's keypad. */
    private CompletableFuture<Void> answer(Event.ButtonPress press) {
        Origin origin = press.origin();
        Optional<ButtonData> data = ButtonData.decode(press.data());
        boolean own =
                data.filter(button -> button.isShared() || owns(origin, button)).isPresent();
        Response response = data.map(button -> respond(press, button, own))
                .orElseGet(() -> Response.staleButton(origin.language()));
        boolean ruled = response.kind() == Response.Kind.RULING;
        boolean isKeystroke = data.filter(ButtonData::isKeystroke).isPresent();
        String query = press.query();
        String title = response.rendered().title().plain();
        if (query != null) {
            // A refusal is a pop-up, so that it never replaces the ruling. An edit may have to wait for Telegram's
            // limits, so a
            // tap's result is echoed at once.
            queries.acknowledge(new Event.PressReceipt(query, ruled ? null : title, isKeystroke ? title : null));
        }
        if (ruled && own) {
            ButtonData button = data.orElseThrow();
            long owner = button.isShared() ? origin.user() : Long.parseLong(button.owner());
            return outbox.edit(
                    origin.chat(), origin.message(), response, shown -> rewrite(press, layOut(shown, origin, owner)));
        }
        // Taps that were still on their way when a keypad finished are not worth a message each.
        boolean isLateTap = data.filter(button -> Keys.isTap(button.change())).isPresent();
        if (ruled || (query == null && !isLateTap)) {
            return tell(origin, response);
        }
        return completedFuture(null);
    }

    private Response respond(Event.ButtonPress press, ButtonData button, boolean own) {
        if (!own && Keys.isTap(button.change())) {
            return Response.notYours(press.origin().language());
        }
        Optional<String> message =
                Optional.of(Integer.toString(press.origin().message())).filter(unused -> own);
        ChatAction action = new ChatAction.Press(press.commandLine(), button.change(), message);
        return respond(press.origin(), press.sender(), action);
    }

    private void rewrite(Event.ButtonPress press, OutgoingReply reply) {
        Origin origin = press.origin();
        Link link = BestEffort.find(() -> links.findByReply(Origin.chatId(origin.chat()), origin.message()))
                .orElseGet(() -> linkFrom(press));
        replySender.replace(origin, link, link.source(), reply);
    }

    /** An anonymous admin asks in the group's name, but presses in their own. */
    private boolean owns(Origin presser, ButtonData button) {
        return button.owner().equals(Long.toString(presser.user()))
                || (button.owner().equals(Long.toString(presser.chat())) && queries.isAdmin(presser));
    }

    /** For a message that is older than the store's links. */
    private static Link linkFrom(Event.ButtonPress press) {
        int message = press.origin().message();
        ReplyLinks.Form form = press.onPhoto() ? ReplyLinks.Form.PHOTO : ReplyLinks.Form.TEXT;
        return new Link(SourceMessage.unread(message), List.of(message), form, Checksum.of(""));
    }

    /** Asks Telegram for the sender's role only if the command turns out to need it. Commands are pure, so it can run twice. */
    private Response respond(Origin origin, Sender sender, ChatAction action) {
        Response response = requestQueue.submit(sender, action).join();
        if (response.kind() == Response.Kind.ROLE_NEEDED) {
            Sender.Role role = queries.isAdmin(origin) ? Sender.Role.ADMIN : Sender.Role.MEMBER;
            response = requestQueue.submit(sender.withRole(role), action).join();
        }
        menu.follow(origin.chat(), response);
        return response;
    }

    private CompletableFuture<Void> tell(Origin origin, Response response) {
        return outbox.send(origin, SourceMessage.unread(origin.message()), pictures.reserve(response));
    }

    private static OutgoingReply layOut(Response response, Origin to, long owner) {
        return OutgoingReply.of(response, owner, to.isInGroup());
    }
}
