package dev.arbitro.core.chat;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import java.time.Instant;
import java.util.Optional;

/** One thing that a player did, from loading the chat's settings to committing the effect and rendering the reply. */
final class ChatTurn {
    private final Storage storage;
    private final Sender sender;
    private final Instant time;
    private final Request request;
    private final boolean settingsUnread;

    ChatTurn(Storage storage, Sender sender, Instant time) {
        this.storage = storage;
        this.sender = sender;
        this.time = time;
        Optional<Settings> loaded = BestEffort.get(() -> storage.settings().load(sender.chat()));
        Settings settings = loaded.orElse(Settings.NONE);
        this.request = new Request(
                settings.find(Setting.LANGUAGE).orElse(sender.language()),
                settings,
                Optional.of(new Request.Caller(sender.user(), sender.place(), time)),
                sender.mentions());
        this.settingsUnread = loaded.isEmpty();
    }

    Request request() {
        return request;
    }

    Sender sender() {
        return sender;
    }

    Instant time() {
        return time;
    }

    Language language() {
        return request.language();
    }

    /** Commits the outcome's effect, if it has one, and renders the reply. Typed lines, answers and presses all end here. */
    Response finish(String command, Outcome outcome, boolean isPrivate) {
        Optional<Effect> effect = outcome.effect();
        if (effect.isEmpty()) {
            return render(command, outcome, isPrivate);
        }
        if (effect.get().needsAdmin() && sender.role() != Sender.Role.ADMIN) {
            Response refused = render(command, refusal(CommonError.NOT_ALLOWED, "effect.admins"), isPrivate);
            return sender.role() == Sender.Role.UNKNOWN ? refused.as(Response.Kind.ROLE_NEEDED) : refused;
        }
        try {
            storage.effects().commit(sender.place(), sender.source(), effect.get());
        } catch (StoreException e) {
            String key = e.isInDoubt() ? "effect.unconfirmed" : "effect.unsaved";
            return render(command, refusal(CommonError.UNAVAILABLE, key), isPrivate);
        }
        // The effect may have changed the chat's language.
        return new ChatTurn(storage, sender, time).render(command, outcome, isPrivate);
    }

    /** The reply as text alone. Nothing is committed, and no dialogue begins. */
    Response preview(String command, Outcome ruled) {
        Outcome outcome = ruled instanceof Question question ? question.unanswered() : ruled;
        RenderedReply rendered = RenderedReply.withoutPicture(annotated(outcome, false), language());
        return new Response(kindOf(outcome), command, rendered, language(), false, Optional.empty());
    }

    private Response render(String command, Outcome outcome, boolean isPrivate) {
        Optional<Response.Prompt> prompt = outcome instanceof Question question
                ? Optional.of(Response.Prompt.of(question, language()))
                : Optional.empty();
        RenderedReply rendered = RenderedReply.withPicture(annotated(outcome, isPrivate), language());
        return new Response(kindOf(outcome), command, rendered, language(), isPrivate, prompt);
    }

    private Reply annotated(Outcome outcome, boolean isPrivate) {
        Reply reply = outcome.reply();
        Reply.Builder annotated = reply.toBuilder();
        if (settingsUnread && outcome instanceof Ruling) {
            annotated.note(Bundle.CORE.say("settings.unread"));
        }
        if (isPrivate) {
            reply.commandLine().ifPresent(line -> annotated.commandLine(line + " private"));
        }
        return annotated.build();
    }

    private static Refusal refusal(CommonError error, String key) {
        return Refusal.of(error, 0, Bundle.CORE.say(key));
    }

    private static Response.Kind kindOf(Outcome outcome) {
        if (outcome instanceof Question) {
            return Response.Kind.DIALOGUE;
        }
        return outcome instanceof Ruling ? Response.Kind.RULING : Response.Kind.REFUSAL;
    }
}
