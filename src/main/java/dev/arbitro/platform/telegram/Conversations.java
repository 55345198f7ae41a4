package dev.arbitro.platform.telegram;

import dev.arbitro.core.Usage;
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
import dev.arbitro.core.text.Clip;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.groupadministration.GetChatMember;

/** Answers what players say and press. */
record Conversations(Reception reception, TelegramApi api, Outbox outbox) implements Intake.Handler {

    private static final Logger LOG = LoggerFactory.getLogger(Conversations.class);

    private static final int LONGEST_POP_UP = 200;

    @Override
    public void handle(Event event) throws InterruptedException {
        if (event instanceof Event.Said said) {
            answer(said);
        } else if (event instanceof Event.Pressed pressed) {
            answer(pressed);
        } else if (event instanceof Event.Inline inline) {
            answerQuery(new InlineResults(reception).to(inline));
        } else if (event instanceof Event.Moved moved) {
            Stores.write(
                    () -> outbox.settings().move(Event.Origin.chatId(moved.from()), Event.Origin.chatId(moved.to())));
        } else if (event instanceof Event.TooOften often) {
            tell(often.origin(), ask(often.origin(), new Ask.TooOften(often.seconds())));
        } else if (event instanceof Event.Busy busy) {
            tell(busy.origin(), Response.busy(busy.origin().language()));
        }
    }

    private void answer(Event.Said said) throws InterruptedException {
        Event.Origin origin = said.origin();
        Optional<Link> earlier = said.edited()
                ? Stores.read(() -> outbox.links().findByAsking(Event.Origin.chatId(origin.chat()), origin.message()))
                : Optional.empty();
        String digest = Digest.of(said.text());
        Optional<Ask> ask = askOf(said, earlier);
        if (ask.isEmpty()
                || earlier.filter(link -> link.asking().digest().equals(digest)).isPresent()) {
            return;
        }
        boolean mayConfigure = ask.get() instanceof Ask.Typed typed && Desk.configures(typed.line()) && isAdmin(origin);
        Response response = reception
                .submit(origin.sender(mayConfigure, said.mentions()), ask.get())
                .join();
        // A /cancel with nothing to cancel may be meant for another bot in the group.
        if (response.kind() == Response.Kind.UNASKED && (ask.get() instanceof Ask.Answer || origin.chat() < 0)) {
            return;
        }
        Asking asking = new Asking(origin.message(), editableAs(response), digest);
        if (earlier.isPresent()) {
            outbox.replace(origin, earlier.get(), asking, Outgoing.of(response, origin.user()));
        } else {
            outbox.send(origin, asking, Outgoing.of(response, origin.user()));
        }
    }

    private static Optional<Ask> askOf(Event.Said said, Optional<Link> earlier) {
        if (Line.opensWithSlash(said.text())) {
            return Optional.of(new Ask.Typed(said.text(), true));
        }
        if (!said.edited()) {
            return Optional.of(new Ask.Answer(said.text()));
        }
        return earlier.map(link -> link.asking().command())
                .filter(command -> !command.isEmpty())
                .map(command -> new Ask.Typed(command + " " + said.text(), false));
    }

    /** Edited plain text is a command's whole text only if the command has no dialogue of its own. */
    private String editableAs(Response response) {
        return reception
                        .referee()
                        .find(response.command())
                        .filter(command -> !command.usage().has(Usage.Trait.WORKS_BARE))
                        .isPresent()
                ? response.command()
                : "";
    }

    private void answer(Event.Pressed press) throws InterruptedException {
        Event.Origin origin = press.origin();
        Optional<ButtonData> data = ButtonData.decode(press.data());
        Response response = press.waitSeconds() > 0
                ? Response.tooOften(origin.language(), press.waitSeconds())
                : data.map(button -> ask(origin, new Ask.Press(press.commandLine(), button.change())))
                        .orElseGet(() -> Response.staleButton(origin.language()));

        // A refusal is a pop-up, so that it never costs the table its ruling.
        AnswerCallbackQuery acknowledgement = new AnswerCallbackQuery(press.query());
        if (response.kind() != Response.Kind.RULING) {
            acknowledgement.setText(
                    Clip.to(LONGEST_POP_UP, response.page().title().plain()));
            acknowledgement.setShowAlert(true);
        }
        answerQuery(acknowledgement);
        if (response.kind() != Response.Kind.RULING) {
            return;
        }
        if (data.orElseThrow().owner().equals(Long.toString(origin.user()))) {
            Link shown = Stores.read(
                            () -> outbox.links().findByReply(Event.Origin.chatId(origin.chat()), origin.message()))
                    .orElseGet(() -> linkFrom(press));
            outbox.replace(origin, shown, shown.asking(), Outgoing.of(response, origin.user()));
        } else {
            tell(origin, response);
        }
    }

    /** For a message that is older than the store's links. */
    private static Link linkFrom(Event.Pressed press) {
        int message = press.origin().message();
        ReplyLinks.Form form = press.onPhoto() ? ReplyLinks.Form.PHOTO : ReplyLinks.Form.TEXT;
        return new Link(new Asking(message, "", ""), List.of(message), form, "");
    }

    private Response ask(Event.Origin origin, Ask ask) {
        return reception.submit(origin.sender(false, Map.of()), ask).join();
    }

    private void tell(Event.Origin origin, Response response) throws InterruptedException {
        outbox.send(origin, new Asking(origin.message(), "", ""), Outgoing.of(response, origin.user()));
    }

    private void answerQuery(BotApiMethod<Boolean> answer) throws InterruptedException {
        try {
            api.call(answer.getMethod(), TelegramApi.Patience.BRIEF, client -> client.execute(answer));
        } catch (Rejection rejection) {
            LOG.info("A query could not be answered: {}", rejection.getMessage());
        }
    }

    private boolean isAdmin(Event.Origin origin) throws InterruptedException {
        // The chat and the sender are one in a private chat, and for an anonymous admin. Any other chat is a channel.
        if (origin.user() == origin.chat() || origin.user() < 0) {
            return origin.user() == origin.chat();
        }
        GetChatMember member = new GetChatMember(Long.toString(origin.chat()), origin.user());
        try {
            String status = api.call(member.getChatId(), TelegramApi.Patience.LASTING, client -> client.execute(member))
                    .getStatus();
            return status.equals("creator") || status.equals("administrator");
        } catch (Rejection rejection) {
            LOG.warn("Telegram would not say who is an admin: {}", rejection.getMessage());
            return false;
        }
    }
}
