package dev.arbitro.core.chat;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Upload;
import dev.arbitro.core.Usage;
import dev.arbitro.core.Workload;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Optional;

/** One thing that a player did, from loading the chat's settings to committing the effect and rendering the reply. */
final class ChatTurn {
    private final Storage storage;
    private final Sender sender;
    private final ZonedDateTime time;
    private final Workload allowed;
    private final Request request;
    private final boolean settingsUnread;

    ChatTurn(Storage storage, Sender sender, ZonedDateTime time, Workload allowed) {
        this.allowed = allowed;
        this.storage = storage;
        this.sender = sender;
        this.time = time;
        Optional<Settings> loaded = BestEffort.get(() -> storage.settings().load(sender.chat()));
        Settings settings = loaded.orElse(Settings.NONE);
        this.request = requestOf(sender.sending(Optional.empty()), settings);
        this.settingsUnread = loaded.isEmpty();
    }

    private Request requestOf(Sender asking, Settings settings) {
        return new Request(
                settings.find(Setting.LANGUAGE).orElse(asking.language()),
                settings,
                Optional.of(new Request.Caller(
                        asking.user(),
                        asking.place(),
                        time.toInstant(),
                        time.getZone(),
                        asking.source(),
                        asking.envelope(),
                        storage.games().seenFrom(asking.place()))),
                asking.mentions());
    }

    /** It has no file, so that no trial or preview fetches one. */
    Request request() {
        return request;
    }

    Sender sender() {
        return sender;
    }

    Instant time() {
        return time.toInstant();
    }

    Language language() {
        return request.language();
    }

    /** Rules on a line of this command, in the queue that its work belongs in. Nothing may have been stored yet. */
    Outcome rule(Referee referee, String command, String line) {
        if (referee.find(command)
                .filter(found -> found.usage().has(Usage.Trait.TAKES_FILE))
                .isPresent()) {
            return ruleOnFile(referee, line);
        }
        requireQueueFor(referee.workloadOf(command));
        Outcome outcome = referee.rule(line, request);
        requireQueueFor(outcome.workload());
        return outcome;
    }

    /** Nothing is fetched for a sender who has no right to it. */
    private Outcome ruleOnFile(Referee referee, String line) {
        if (sender.role() != Sender.Role.ADMIN && sender.place().hasAdmins()) {
            return new ForAdmins(Upload.WORDS.say("admins"));
        }
        requireQueueFor(Workload.SLOW);
        try {
            FileIntake.Taken taken = new FileIntake(storage.uploads(), sender).take(line);
            return referee.rule(taken.line(), requestOf(sender.sending(taken.file()), request.settings()));
        } catch (RefusalException refused) {
            return refused.refusal();
        }
    }

    /** Has the platform find out whether the sender is an admin, and refuses anyone else. */
    private record ForAdmins(Text reason) implements Ruling {
        @Override
        public Reply reply() {
            return Reply.titled(reason).build();
        }

        @Override
        public Optional<Text> adminsOnly() {
            return Optional.of(reason);
        }

        @Override
        public void writeFields(Json json) {}
    }

    /** For the command line, which reads its file anew each time. */
    Request requestWithFile() {
        return requestOf(sender, request.settings());
    }

    /** Throws if this turn's queue is not for so much work. */
    void requireQueueFor(Workload work) {
        if (work.compareTo(allowed) > 0) {
            throw new WrongQueueException(work);
        }
    }

    /** Commits the outcome's effect, if it has one, and renders the reply. Typed lines, answers and presses all end here. */
    Response finish(String command, Outcome outcome, boolean isPrivate) {
        Outcome settled = settle(outcome);
        boolean isStored = settled.effect().isPresent();
        // The effect may have changed the chat's language.
        Response response = (savesSettings(settled) ? new ChatTurn(storage, sender, time, allowed) : this)
                .render(command, settled, isPrivate && !isStored);
        if (isStored) {
            return response.confirming();
        }
        boolean mayBeAdmin = outcome.adminsOnly().isPresent() && sender.role() == Sender.Role.UNKNOWN;
        return mayBeAdmin ? response.as(Response.Kind.ROLE_NEEDED) : response;
    }

    /**
     * The outcome once its effect is stored, or the refusal that says why it is not.
     *
     * @throws StaleReadException if somebody else changed the log first
     */
    Outcome settle(Outcome outcome) {
        if (outcome.adminsOnly().isPresent() && !mayActAsAdmin(outcome)) {
            return Refusal.of(CommonError.NOT_ALLOWED, 0, outcome.adminsOnly().get());
        }
        Optional<Effect> effect = outcome.effect();
        if (effect.isEmpty()) {
            return outcome;
        }
        // A game must not be stored under the default rules in place of the chat's.
        if (settingsUnread && effect.get() instanceof Effect.LogChange) {
            return refusal(CommonError.UNAVAILABLE, "effect.unsaved");
        }
        try {
            if (!storage.effects().commit(sender.place(), sender.source(), effect.get())) {
                throw new StaleReadException();
            }
            return outcome;
        } catch (StoreException e) {
            return refusal(CommonError.UNAVAILABLE, e.isInDoubt() ? "effect.unconfirmed" : "effect.unsaved");
        }
    }

    /** Where nobody is an admin, the settings are everybody's. */
    private boolean mayActAsAdmin(Outcome outcome) {
        return sender.role() == Sender.Role.ADMIN || (!sender.place().hasAdmins() && savesSettings(outcome));
    }

    private static boolean savesSettings(Outcome outcome) {
        return outcome.effect().filter(Effect.SaveSettings.class::isInstance).isPresent();
    }

    /** The reply as text alone. Nothing is committed, and no dialogue begins. */
    Response preview(String command, Outcome ruled) {
        Outcome outcome = ruled instanceof Question question ? question.unanswered() : ruled;
        return Response.of(kindOf(outcome), command, annotated(outcome, outcome.preview(), false), language());
    }

    private Response render(String command, Outcome outcome, boolean isPrivate) {
        Optional<Response.Prompt> prompt = outcome instanceof Question question
                ? Optional.of(Response.Prompt.of(question, language()))
                : Optional.empty();
        RenderedReply rendered = RenderedReply.withPicture(annotated(outcome, outcome.reply(), isPrivate), language());
        return new Response(kindOf(outcome), command, rendered, language(), isPrivate, prompt, false);
    }

    private Reply annotated(Outcome outcome, Reply reply, boolean isPrivate) {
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
