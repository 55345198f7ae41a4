package dev.arbitro.platform.telegram;

import static java.util.concurrent.CompletableFuture.completedFuture;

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
import dev.arbitro.platform.telegram.inbound.Event;
import dev.arbitro.platform.telegram.inbound.InboxWorker;
import dev.arbitro.platform.telegram.outbound.ChatMoves;
import dev.arbitro.platform.telegram.outbound.EditQueue;
import dev.arbitro.platform.telegram.outbound.InlineResults;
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
    private final QueryCalls queries;
    private final ReplySender replySender;
    private final ChatMoves moves;
    private final ReplyLinks links;
    private final PressStore presses;
    private final EditQueue edits;
    private final PictureBudget pictures;

    EventHandler(
            RequestQueue requestQueue,
            QueryCalls queries,
            ReplySender replySender,
            ChatMoves moves,
            TelegramStores stores,
            EditQueue edits,
            PictureBudget pictures) {
        this.links = stores.links();
        this.presses = stores.chats().presses();
        this.moves = moves;
        this.edits = edits;
        this.pictures = pictures;
        this.requestQueue = requestQueue;
        this.queries = queries;
        this.replySender = replySender;
    }

    @Override
    public CompletableFuture<Void> handle(Event event, boolean adopted) {
        if (event instanceof Event.InChat inChat) {
            moves.retry(inChat.origin().chat());
        }
        if (event instanceof Event.TextMessage message) {
            answer(message, adopted);
        } else if (event instanceof Event.ButtonPress pressed) {
            return answer(pressed);
        } else if (event instanceof Event.PressReceipt receipt) {
            if (receipt.popUp() == null) {
                queries.echo(receipt.query(), receipt.echo());
            } else {
                queries.popUp(receipt.query(), receipt.popUp());
            }
        } else if (event instanceof Event.Inline inline) {
            queries.answer(new InlineResults(requestQueue).to(inline));
        } else if (event instanceof Event.ChatMigrated moved) {
            moves.move(moved.from(), moved.to());
        } else if (event instanceof Event.RateLimited limited) {
            tell(
                    limited.origin(),
                    requestQueue
                            .submit(limited.origin().sender(), new ChatAction.RateLimited(limited.seconds()))
                            .join());
        } else if (event instanceof Event.Busy busy) {
            tell(busy.origin(), Response.busy(busy.origin().language()));
        }
        return completedFuture(null);
    }

    private void answer(Event.TextMessage message, boolean adopted) {
        Origin origin = message.origin();
        SourceMessage source = new SourceMessage(origin.message(), Checksum.of(message.text()));
        Optional<Link> earlier = message.edited() || adopted ? replyTo(origin) : Optional.empty();
        if (message.edited()
                && earlier.filter(link -> link.source().equals(source)).isPresent()) {
            return;
        }
        ChatAction action = actionOf(message);
        try (PictureBudget.Reservation reserved = pictures.reserve(respond(origin, message.sender(), action))) {
            Response response = reserved.response();
            // In a group this is chatter, or a /cancel that may be meant for another bot.
            if (response.kind() == Response.Kind.UNASKED && (origin.chat() < 0 || message.edited())) {
                return;
            }
            earlier.ifPresentOrElse(
                    link -> correct(origin, link, source, response),
                    () -> replySender.send(origin, source, layOut(response, origin, origin.user())));
        }
    }

    /** It uses the edit queue so that no earlier press undoes it, and waits because the next edit needs its link. */
    private void correct(Origin origin, Link earlier, SourceMessage source, Response response) {
        BestEffort.write(() -> presses.forget(
                Origin.chatId(origin.chat()),
                Integer.toString(earlier.messages().get(0))));
        Consumer<Response> show = shown -> {
            // A press's edit may have changed the reply meanwhile.
            Link current = replyTo(origin).orElse(earlier);
            replySender.replace(origin, current, source, layOut(shown, origin, origin.user()));
        };
        edits.submit(origin.chat(), earlier.messages().get(0), response, show).join();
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
        if (query != null && ruled) {
            // The edit may have to wait for Telegram's limits, so a tap's result is shown at once in the notice.
            queries.echo(query, isKeystroke ? title : null);
        } else if (query != null) {
            // A refusal is a pop-up, so that it never replaces the ruling.
            queries.popUp(query, title);
        }
        if (ruled && own) {
            ButtonData button = data.orElseThrow();
            long owner = button.isShared() ? origin.user() : Long.parseLong(button.owner());
            return edits.submit(
                    origin.chat(), origin.message(), response, shown -> rewrite(press, layOut(shown, origin, owner)));
        }
        // Taps that were still on their way when a keypad finished are not worth a message each.
        boolean isLateTap = data.filter(button -> Keys.isTap(button.change())).isPresent();
        if (ruled || (query == null && !isLateTap)) {
            tell(origin, response);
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
        if (response.kind() != Response.Kind.ROLE_NEEDED) {
            return response;
        }
        Sender.Role role = queries.isAdmin(origin) ? Sender.Role.ADMIN : Sender.Role.MEMBER;
        return requestQueue.submit(sender.withRole(role), action).join();
    }

    private void tell(Origin origin, Response response) {
        try (PictureBudget.Reservation reserved = pictures.reserve(response)) {
            replySender.send(
                    origin, SourceMessage.unread(origin.message()), layOut(reserved.response(), origin, origin.user()));
        }
    }

    private static OutgoingReply layOut(Response response, Origin to, long owner) {
        return OutgoingReply.of(response, owner, to.chat() < 0);
    }
}
