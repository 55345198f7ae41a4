package dev.arbitro.platform.telegram;

import dev.arbitro.core.chat.Ask;
import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Desk;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.ReplyLinks.Asking;
import dev.arbitro.core.store.ReplyLinks.Link;
import dev.arbitro.core.store.Stores;
import java.util.List;
import java.util.Optional;

/** Answers what players say and press. */
record Conversations(Reception reception, Queries queries, Outbox outbox) implements Backlog.Handler {

    @Override
    public void handle(Event event, boolean takenOver) {
        if (event instanceof Event.Said said) {
            answer(said, takenOver);
        } else if (event instanceof Event.Pressed pressed) {
            answer(pressed);
        } else if (event instanceof Event.Receipt receipt) {
            queries.acknowledge(receipt.query(), receipt.popUp());
        } else if (event instanceof Event.Inline inline) {
            queries.answer(new InlineResults(reception).to(inline));
        } else if (event instanceof Event.Moved moved) {
            outbox.moveSettings(moved.from(), moved.to());
        } else if (event instanceof Event.TooOften often) {
            tell(often.origin(), ask(often.origin(), new Ask.TooOften(often.seconds())));
        } else if (event instanceof Event.Busy busy) {
            tell(busy.origin(), Response.busy(busy.origin().language()));
        }
    }

    private void answer(Event.Said said, boolean takenOver) {
        Event.Origin origin = said.origin();
        Asking asking = new Asking(origin.message(), Digest.of(said.text()));
        Optional<Link> earlier = said.edited() || takenOver
                ? Stores.find(() -> outbox.links().findByAsking(Event.Origin.chatId(origin.chat()), origin.message()))
                : Optional.empty();
        if (said.edited()
                && earlier.filter(link -> link.asking().equals(asking)).isPresent()) {
            return;
        }
        Ask ask = askOf(said);
        boolean mayConfigure = ask instanceof Ask.Typed && Desk.configures(said.text()) && queries.isAdmin(origin);
        Response response = reception
                .submit(origin.sender(mayConfigure, said.mentions()), ask)
                .join();
        // A /cancel with nothing to cancel may be meant for another bot in the group.
        if (response.kind() == Response.Kind.UNASKED && (ask instanceof Ask.Answer || origin.chat() < 0)) {
            return;
        }
        Outgoing reply = Outgoing.of(response, origin.user());
        earlier.ifPresentOrElse(
                link -> outbox.replace(origin, link, asking, reply), () -> outbox.send(origin, asking, reply));
    }

    private static Ask askOf(Event.Said said) {
        if (Line.opensWithSlash(said.text())) {
            return new Ask.Typed(said.text(), true);
        }
        Ask.Manner manner =
                said.edited() ? Ask.Manner.EDITED : said.isReply() ? Ask.Manner.DIRECT : Ask.Manner.OVERHEARD;
        return new Ask.Answer(said.text(), Integer.toString(said.origin().message()), manner);
    }

    private void answer(Event.Pressed press) {
        Event.Origin origin = press.origin();
        Optional<ButtonData> data = ButtonData.decode(press.data());
        boolean own = data.filter(button -> owns(origin, button)).isPresent();
        Response response = data.map(button -> new Ask.Press(press.commandLine(), button.change()))
                .map(ask -> own
                        ? reception
                                .rewrite(origin.sender(), Integer.toString(origin.message()), ask)
                                .join()
                        : ask(origin, ask))
                .orElseGet(() -> Response.staleButton(origin.language()));
        boolean ruled = response.kind() == Response.Kind.RULING;
        String query = press.query();
        if (query != null) {
            // A refusal is a pop-up, so that it never costs the table its ruling.
            queries.acknowledge(query, ruled ? null : response.page().title().plain());
        }
        if (ruled && own) {
            Link shown = Stores.find(
                            () -> outbox.links().findByReply(Event.Origin.chatId(origin.chat()), origin.message()))
                    .orElseGet(() -> linkFrom(press));
            outbox.replace(
                    origin,
                    shown,
                    shown.asking(),
                    Outgoing.of(response, Long.parseLong(data.orElseThrow().owner())));
        } else if (ruled || query == null) {
            tell(origin, response);
        }
    }

    /** An anonymous admin asks in the group's name, but presses in their own. */
    private boolean owns(Event.Origin presser, ButtonData button) {
        return button.owner().equals(Long.toString(presser.user()))
                || (button.owner().equals(Long.toString(presser.chat())) && queries.isAdmin(presser));
    }

    /** For a message that is older than the store's links. */
    private static Link linkFrom(Event.Pressed press) {
        int message = press.origin().message();
        ReplyLinks.Form form = press.onPhoto() ? ReplyLinks.Form.PHOTO : ReplyLinks.Form.TEXT;
        return new Link(Asking.unread(message), List.of(message), form, Digest.of(""));
    }

    private Response ask(Event.Origin origin, Ask ask) {
        return reception.submit(origin.sender(), ask).join();
    }

    private void tell(Event.Origin origin, Response response) {
        outbox.send(origin, Asking.unread(origin.message()), Outgoing.of(response, origin.user()));
    }
}
